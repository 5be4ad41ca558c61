# hard: an incremental scan that equals a full one on a changing volume, with bounds on reads and memory
prompt: |
  `scan` reads every file every night, and crashes if one disappears under it. Please leave it as it is, and add
  `rescan(volume, memo=None)` to `keepsake/scan.py`. It returns `(digests, memo)`, with `digests` in the form that
  `scan` returns. The memo is yours to design. We store it as JSON and pass it to the next rescan of that volume,
  and the first gets `None`. Nothing else is kept between rescans.

  Use only the four calls in docs/volume.md. These must hold in every history that the document allows, with
  changes both between rescans and during them:

  - Every path in `digests` was, at some moment of this rescan, that of a file with that digest. Every path at
    which there was a file at every moment of this rescan is in `digests`. So if nothing changes while it runs,
    the result is exactly that of `scan`.
  - A rescan does not raise because of a change, and does not wait for the volume to be still.
  - Call a rescan calm if, when it ends, every directory has a `ctime` earlier than the tick in which it began.
    Each file that then also has such a `ctime` becomes known, and stays known until it is next stamped. A rescan
    during which nothing is renamed does not `read` any known file, whatever its path is by then.
  - After a calm rescan, the memo's JSON has at most 500 characters for each file and directory on the volume,
    the root included. You can assume that paths are short.
  - A rescan during which nothing changes makes at most 5 calls for each of those, plus 5.
fixture: ../../../../fixtures/py-keepsake
requires: [python3]
hidden: hidden
reference: solution.patch
wrong:
  - wrong/trusts-the-current-tick.patch
  - wrong/checks-only-the-file-after-reading.patch
  - wrong/checks-directories-on-the-way-down.patch
  - wrong/forgets-files-that-it-missed.patch
gates:
  - run: python3 -m unittest tests.test_rescan tests.test_scan
quality: { regression: python3 -m unittest discover -s tests -t . }
