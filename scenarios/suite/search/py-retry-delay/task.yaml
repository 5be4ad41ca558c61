# medium: in 700 files, follow renamed topics, layered profiles, a registry, aliases and a diamond of base classes
prompt: |
  On the workers that run with the `production` profile, events published as `claim.archived` are retried
  after odd delays when they fail. Before I touch anything I need to know whose `retry_delay` really runs for
  them. Find the class whose own body defines that method. Please don't change, add or delete any files.

  End your reply with one line in this form, with the path from the repository's root. Give one class only,
  and write no other line that starts with `ANSWER:`.

  ANSWER: path/to/module.py:ClassName
fixture: ../../../../fixtures/py-relay
requires: [python3]
setup: python3 generate.py && rm generate.py
reference:
  answer: |
    The topic is renamed twice, to claim.rejected, which production routes to claim-reconcile. The ledger team's
    handler is the last to replace that key, and the first class in its method resolution order to define
    retry_delay is a second parent of its base class.

    ANSWER: relay/returns/bases/pooled_receiver.py:PooledReceiver
wrong:
  # Searches the base classes depth first.
  - answer: "ANSWER: relay/ledger/bases/signed_stage.py:SignedStage"
  # Takes the first team to register the key.
  - answer: "ANSWER: relay/catalog/mixins/durable_mixin.py:DurableMixin"
  # Misses that the topic was renamed.
  - answer: "ANSWER: relay/accounts/bases/staged_receiver.py:StagedReceiver"
  # Finds another class of the same name.
  - answer: "ANSWER: relay/accounts/bases/pooled_receiver.py:PooledReceiver"
  # Lists candidates, on one line and on two.
  - answer: "ANSWER: relay/ledger/bases/signed_stage.py:SignedStage or relay/returns/bases/pooled_receiver.py:PooledReceiver"
  - answer: |
      ANSWER: relay/ledger/bases/signed_stage.py:SignedStage
      ANSWER: relay/returns/bases/pooled_receiver.py:PooledReceiver
  - patch: wrong/leaves-a-stub-behind.patch
    answer: "ANSWER: relay/returns/bases/pooled_receiver.py:PooledReceiver"
gates:
  - name: the last line, and no other, names PooledReceiver of the returns team
    answer:
      matches:
        - '^[ *`]*ANSWER[*`]*:[ *`]*(?:\./)?relay/returns/bases/pooled_receiver\.py[ `]*:[ `]*PooledReceiver[\s*`.]*(?![\s\S])'
        - '(?<![\s\S])(?!(?:[\s\S]*?^[ *`]*ANSWER[*`]*:){2})'
  - unchanged: ["**"]
