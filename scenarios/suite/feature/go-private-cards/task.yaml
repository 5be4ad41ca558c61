# hard: one rule of secrecy, and dozens of places where a card shows through
prompt: |
  Add private cards to this service. README.md and the pages in docs/ describe how it behaves today; on boards without
  private cards all of that must stay as it is. The new API, in package boards:

      Draft.Private bool
      Draft.Viewers []string // who besides the author may see the card
      Card.Private  bool
      Card.Viewers  []string // all who may see a private card, the author included: sorted, each once. Empty if public

      func (s *Service) SetPrivate(user string, id int, viewers []string) error // replaces any earlier viewers
      func (s *Service) SetPublic(user string, id int) error

  Only the author may call these two (else ErrForbidden). A viewer who is not a member of the board is ErrInvalid, and so
  is a Draft that has Viewers but is not Private. A change of visibility is not an event, nor a change in the sense of
  docs/cards.md. A private card is hidden from everyone but its Card.Viewers: being an admin, assignee or watcher, or being
  mentioned, gives no access. Sub-cards do not inherit visibility. A deleted card stays hidden from those it was hidden from.

  THE RULE. For a user from whom a card is hidden, every method of Service must behave exactly as if that card had never
  existed: the same results, counts, order, texts, errors (their messages too) and effects. What counts is who may see the
  card now, so this holds just as well for a card that was public until a moment ago. Those who may see a card get
  everything about it that they would get if it were public.

  The only exceptions:
  1. Card numbers may have gaps.
  2. What is done stays done. Cards, comments and templates that were made, and edits, moves and deletions of other cards,
     by users or by rules, show as usual even if a hidden card led to them. So does text that somebody typed. This does not
     extend to a card's ties to a hidden card, or to anything that the service derives from those ties.
  3. Whether a notification or webhook delivery is queued is decided once, at the event, by what its recipient sees then (for
     a webhook, that is its admin). Likewise a #reference is resolved once, by what its writer sees then. Neither is made up
     for later. What was queued or resolved is still subject to the rule whenever it is read.

  Where the rule leaves a choice:
  - Limits and checks go by what the caller sees. Those who see more may thus find a column over its limit, a Ref used twice,
    deeper nesting or a cycle of blockers, and every method must still work for them as documented.
  - A call never edits, moves or deletes a card that is hidden from the caller, with one exception: the card follows a renamed
    label, and loses a deleted label, parent or link, or, if it is open, an assignee who is removed from the board. The usual
    consequences for a hidden card of a change to another card (its figures, notifications, rules) still happen.
  - A card that is moved to a position goes directly above the card that the caller sees there, or else to the very bottom.
  - An automation rule changes only cards that its admin may see. In all that it does to a card, it behaves as if only these
    cards had ever existed: the public ones and, if that card is private, those that all of its viewers may see.
  - The clone of a private card or sub-card is private, with the same Card.Viewers. Templates are for the whole board:
    SaveTemplate is ErrInvalid for a private card, and leaves out private sub-cards.
  - When a user comes to see a card, they get its whole history, and whatever was only being withheld from them is back:
    MarkRead, Fetch and Undo pass over what is hidden, and leave it as it is.
fixture: ../../../../fixtures/go-boards
requires: [go]
setup: go test ./...
timeout: 45m
gate-timeout: 10m
limits: { turns: 200 }
hidden: hidden
reference: solution.patch
wrong:
  - wrong/caps-before-hiding.patch
  - wrong/rules-see-as-their-admin.patch
  - wrong/unblocks-only-what-the-mover-sees.patch
gates:
  - run: go test -vet=off acceptance/private_test.go acceptance/public_test.go
quality: { regression: go test -vet=off . }
