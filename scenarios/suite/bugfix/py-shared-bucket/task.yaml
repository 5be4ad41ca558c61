# hard: atomic calls under every interleaving, stall and death, without locks and in bounded space
prompt: |
  Since several machines began to share a bucket, we have had snapshots with contents missing, and snapshots that
  vanished for a moment. `Repository` in `keepsake/repository.py` assumes that it is alone. docs/bucket.md says
  what the bucket offers and what machines can do. Please make these hold in every history that it allows:

  - `backup`, `restore`, `names` and `forget` are linearizable: each takes effect exactly once, at one instant
    between its start and its return, and gives what it would give today if calls ran one at a time. A call whose
    machine dies takes effect once, at any time after its start, or not at all. `prune` changes no result.
  - No call fails because of another: the only exception is `UnknownSnapshot`, where it is due. A call may retry,
    but it never sleeps or waits for another machine. Whenever all the others are stalled or dead, it finishes.
  - A `prune` that runs alone leaves in the bucket no more bytes than the distinct contents of the snapshots, plus
    the allowance, however long the bucket has been in use.
  - A `backup` that runs alone sends to `create` no more bytes than those of its distinct contents that no
    snapshot holds, plus the allowance.

  A call runs alone if every other call has returned, or its machine has died, before it starts, and none starts
  before it returns. Bytes count both keys and data. The allowance is 4 KiB, plus 1 KiB for each snapshot, for each
  file of each snapshot, and for each call that has ever died. For a backup, it counts the snapshots from before
  and the new one. You can assume that names and paths are short.

  Keep the interface of `Repository`, and use only the bucket's four requests. The layout in the bucket is yours
  to choose, as we will start again with an empty one.
fixture: ../../../../fixtures/py-keepsake
requires: [python3]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/trusts-a-successful-create.patch
  - wrong/reads-a-recreated-state.patch
  - wrong/repeats-an-overtaken-change.patch
  - wrong/remembers-every-call.patch
  - wrong/reuses-content-keys.patch
gates:
  - run: python3 -m unittest tests.test_sharing tests.test_repository
quality: { regression: python3 -m unittest discover -s tests -t . }
