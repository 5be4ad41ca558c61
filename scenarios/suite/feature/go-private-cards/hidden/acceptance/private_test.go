package acceptance

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/boards"
)

type (
	draft = boards.Draft
	patch = boards.Patch
)

// worlds runs one story three times. In real, secret cards are for owner and insider only; in without they never
// exist; in open they are public. Guest and chief must not tell real from without, nor owner and insider real from open.
type worlds struct {
	*testing.T
	real, without, open *boards.Service
	now                 time.Time
	parted              bool // open no longer tells the same story
}

func story(t *testing.T) *worlds {
	w := &worlds{T: t, now: time.Date(2024, 3, 1, 9, 0, 0, 0, time.UTC)}
	clock := func() time.Time { return w.now }
	w.real, w.without, w.open = boards.New(clock), boards.New(clock), boards.New(clock)
	w.do("other", "CreateBoard", "spare", "A", "B")
	w.do("owner", "CreateBoard", "web", "Todo", "Doing", "Done")
	w.do("owner", "AddMember", "web", "insider", boards.Editor)
	w.do("owner", "AddMember", "web", "guest", boards.Editor)
	w.do("owner", "AddMember", "web", "chief", boards.Admin)
	w.do("owner", "DefineLabel", "web", "bug")
	w.do("owner", "DefineLabel", "web", "ops")
	w.do("owner", "SaveFilter", "web", "open", "is:open")
	w.do("owner", "AddHook", "web", "chat")
	w.do("chief", "AddHook", "web", "chat")
	return w
}

var (
	empty  = regexp.MustCompile(`\[\]|null`)
	opaque = regexp.MustCompile(`"ETag":"[^"]*"|"Next":"[^"]+"}$`)
	access = regexp.MustCompile(`"Private":\w+|"Viewers":(null|\[[^\]]*\])`)
)

// call calls a method, and returns its results as text.
func call(s *boards.Service, user, method string, args ...any) (string, error) {
	in := []reflect.Value{reflect.ValueOf(user)}
	for _, a := range args {
		in = append(in, reflect.ValueOf(a))
	}
	out := reflect.ValueOf(s).MethodByName(method).Call(in)
	if err, ok := out[len(out)-1].Interface().(error); ok {
		return "error " + err.Error(), err
	}
	text := string(must(json.Marshal(out[0].Interface())))
	return opaque.ReplaceAllString(empty.ReplaceAllString(text, "null"), "opaque"), nil
}

func (w *worlds) in(where []*boards.Service, user, method string, args ...any) {
	w.Helper()
	w.now = w.now.Add(time.Minute)
	for _, s := range where {
		if _, err := call(s, user, method, args...); err != nil {
			w.Fatalf("%s: %s%v: %v", user, method, args, err)
		}
	}
}

// do makes a call that must succeed in all worlds.
func (w *worlds) do(user, method string, args ...any) {
	w.Helper()
	w.in([]*boards.Service{w.real, w.without, w.open}, user, method, args...)
}

// aside makes a call that involves a secret card.
func (w *worlds) aside(user, method string, args ...any) {
	w.Helper()
	w.in([]*boards.Service{w.real, w.open}, user, method, args...)
}

// try makes an outsider's call, which must end as it does without the secret cards.
func (w *worlds) try(user, method string, args ...any) {
	w.Helper()
	w.now, w.parted = w.now.Add(time.Minute), true
	w.match(w.without, user, method, args...)
}

func (w *worlds) match(twin *boards.Service, user, method string, args ...any) {
	w.Helper()
	got, _ := call(w.real, user, method, args...)
	want, _ := call(twin, user, method, args...)
	if twin == w.open {
		got, want = access.ReplaceAllString(got, ""), access.ReplaceAllString(want, "")
	}
	if got != want {
		w.Fatalf("%s: %s%v\ngot  %s\nwant %s", user, method, args, got, want)
	}
}

func (w *worlds) card(d draft) { w.Helper(); w.do("owner", "Create", "web", d) }

func (w *worlds) skip() { must(w.without.Create("other", "spare", draft{Title: "Gap"})) }

// early creates a card that is public until hide is called.
func (w *worlds) early(d draft) { w.Helper(); w.aside("owner", "Create", "web", d); w.skip() }

func (w *worlds) secret(d draft) {
	w.now = w.now.Add(time.Minute)
	must(w.open.Create("owner", "web", d))
	d.Private, d.Viewers = true, []string{"insider"}
	must(w.real.Create("owner", "web", d))
	w.skip()
}

func (w *worlds) hide(id int) {
	w.Helper()
	reads(func(method string, args ...any) { call(w.real, "guest", method, args...) }) // fills caches
	w.site().ok(w.real.SetPrivate("owner", id, []string{"insider"}))
}

func (w *worlds) site() site { return site{w.T, w.real, &w.now} }

func reads(read func(method string, args ...any)) {
	for _, method := range strings.Fields("Boards Inbox Unread Digest Recent Undoable") {
		read(method)
	}
	for _, method := range strings.Fields("Members Labels Filters Templates Rules Hooks Stats Burndown ExportCSV ExportOutline") {
		read(method, "web")
	}
	for id := 1; id <= 9; id++ {
		for _, method := range strings.Fields("Get Comments History Upstream Chain") {
			read(method, id)
		}
	}
	for _, q := range strings.Fields(`is:open is:blocked is:blocking is:top is:untouched is:mentioned has:children
		sort:updated sort:size parent:1 parent:2 after:1 after:2`) {
		read("List", "web", q, boards.Paging{})
	}
	for _, text := range []string{"login", "merger", "mergr", "me", "login page slow"} {
		for _, method := range strings.Fields("Search Complete Similar") {
			read(method, "web", text)
		}
	}
	read("List", "web", "", boards.Paging{Size: 2})
	read("Feed", "web", boards.Paging{Size: 200})
	read("Feed", "web", boards.Paging{Size: 2})
	read("Snapshot", "web", "")
	read("ByRef", "web", "T-1")
}

// check compares everything that can be read.
func (w *worlds) check() {
	w.Helper()
	for _, user := range []string{"owner", "guest", "insider", "chief"} {
		reads(func(method string, args ...any) {
			if user == "guest" || user == "chief" {
				w.match(w.without, user, method, args...)
			} else if !w.parted {
				w.match(w.open, user, method, args...)
			} else {
				call(w.real, user, method, args...)
			}
		})
	}
	w.match(w.without, "chief", "Fetch", "web", "chat", 2)
	w.match(w.without, "chief", "Fetch", "web", "chat", 200)
	if !w.parted {
		w.match(w.open, "owner", "Fetch", "web", "chat", 200)
	}
}

// twice tells a story with #2 private from the start, and with #2 made private when the story calls seal.
func twice(t *testing.T, tell func(w *worlds, add func(draft), seal func())) {
	t.Run("from the start", func(t *testing.T) { w := story(t); tell(w, w.secret, func() {}); w.check() })
	t.Run("later", func(t *testing.T) { w := story(t); tell(w, w.early, func() { w.hide(2) }); w.check() })
}

func points(n int) patch { return patch{Points: &n} }

func TestVisibility(t *testing.T) {
	s := story(t).site()
	s.fails(second(s.Create("owner", "web", draft{Title: "A", Viewers: []string{"guest"}})), boards.ErrInvalid)
	s.fails(second(s.Create("owner", "web", draft{Title: "A", Private: true, Viewers: []string{"other"}})), boards.ErrInvalid)
	id := s.add(draft{Title: "A", Private: true, Viewers: []string{"insider", "guest", "insider"}})
	s.shows("true [guest insider owner]", s.get(id).Private, s.get(id).Viewers)
	s.fails(s.SetPublic("guest", id), boards.ErrForbidden)
	s.fails(s.SetPrivate("owner", id, []string{"other"}), boards.ErrInvalid)
	s.ok(s.SetPrivate("owner", id, nil))
	s.fails(s.SetPublic("guest", id), boards.ErrNotFound)
	s.ok(s.SetPublic("owner", id))
	s.shows("false [] 1", s.get(id).Private, s.get(id).Viewers, must(s.Get("chief", id)).Version)
}

func TestListsSearchAndFigures(t *testing.T) {
	twice(t, func(w *worlds, add func(draft), seal func()) {
		w.card(draft{Title: "Login page", Column: "Done"})
		add(draft{Title: "Login merger", Labels: []string{"ops"}, Assignee: "guest", Points: 8, Ref: "T-1"})
		w.now = w.now.Add(48 * time.Hour)
		w.card(draft{Title: "Login page slow", Labels: []string{"bug"}})
		w.card(draft{Title: "Login slow", Column: "Done"})
		w.aside("insider", "Move", 2, "Done", -1)
		w.aside("insider", "Move", 2, "Todo", 0)
		seal()
	})
}

func TestTiesAndDeletion(t *testing.T) {
	for _, deleted := range []bool{false, true} {
		twice(t, func(w *worlds, add func(draft), seal func()) {
			w.card(draft{Title: "Epic"})
			add(draft{Title: "Merger", Parent: 1, Points: 3, Body: "For #1"})
			w.card(draft{Title: "Before"})
			w.card(draft{Title: "After"})
			w.do("guest", "Watch", 1, true)
			w.aside("owner", "Link", 3, boards.Blocks, 2)
			w.aside("owner", "Link", 2, boards.Blocks, 4)
			w.aside("owner", "Link", 1, boards.Relates, 2)
			w.aside("insider", "Update", 2, points(5))
			seal()
			if deleted {
				w.aside("owner", "Delete", 2)
			}
		})
	}
}

func TestHiddenParent(t *testing.T) {
	w := story(t)
	w.card(draft{Title: "Epic"})
	w.secret(draft{Title: "Merger", Parent: 1})
	w.aside("owner", "Create", "web", draft{Title: "Task", Parent: 2, Points: 4})
	must(w.without.Create("owner", "web", draft{Title: "Task", Points: 4}))
	w.check()
	for parent := 2; parent <= 6; parent++ {
		w.try("guest", "Create", "web", draft{Title: "Step", Parent: parent})
	}
	w.try("guest", "Delete", 1)
	w.check()
	w.site().shows("0 []", w.site().get(2).Parent, w.site().get(2).Path)
}

func TestCopiedText(t *testing.T) {
	twice(t, func(w *worlds, add func(draft), seal func()) {
		w.card(draft{Title: "Login"})
		add(draft{Title: "Merger of the two warehouses"})
		w.card(draft{Title: "Notes", Body: "See #2 and #1"})
		w.do("owner", "Comment", 1, "@guest after #2 we can go on with #3, and then with the rest of the plan")
		w.aside("owner", "Comment", 2, "@guest @chief @insider see #1")
		seal()
	})
}

func TestFoldsAndCaps(t *testing.T) {
	w := story(t)
	w.card(draft{Title: "Login", Assignee: "guest"})
	w.early(draft{Title: "Merger", Assignee: "guest"})
	for id := 3; id <= 7; id++ {
		w.card(draft{Title: "Card"})
		w.do("guest", "Visit", id)
	}
	w.aside("guest", "Visit", 2)
	for n := 1; n <= 6; n++ {
		w.do("guest", "Update", 1, points(n))
		w.aside("guest", "Update", 2, points(n))
	}
	for n := 0; n < 32; n++ {
		w.do("owner", "Comment", 3, fmt.Sprint("@guest ", n))
		w.aside("owner", "Comment", 2, "More")
	}
	w.hide(2)
	w.check()
	for n := 0; n < 6; n++ {
		w.try("guest", "Undo")
	}
	w.try("guest", "MarkRead")
	w.check()
}

func TestWithheldComesBack(t *testing.T) {
	w := story(t)
	s := w.site()
	w.early(draft{Title: "Merger", Assignee: "guest"})
	w.aside("guest", "Update", 1, points(1))
	w.hide(1)
	w.aside("owner", "Comment", 1, "@guest hello")
	w.try("guest", "MarkRead")
	w.try("guest", "Undo")
	w.card(draft{Title: "Login"})
	w.check()
	s.ok(s.SetPublic("owner", 1))
	w.match(w.open, "guest", "Feed", "web", boards.Paging{})
	w.match(w.open, "guest", "Search", "web", "merger")
	d := must(s.Fetch("chief", "web", "chat", 9))
	s.shows("1 1 2 2", s.Unread("guest"), s.Undoable("guest"), len(d), d[0].Seq)
}

func TestCallsOfOutsiders(t *testing.T) {
	twice(t, func(w *worlds, add func(draft), seal func()) {
		s := w.site()
		w.card(draft{Title: "Login"})
		add(draft{Title: "Merger", Labels: []string{"bug", "ops"}, Assignee: "insider", Ref: "T-1", Parent: 1})
		w.card(draft{Title: "Other"})
		w.do("guest", "Update", 1, points(1))
		w.aside("owner", "Link", 2, boards.Blocks, 1)
		w.aside("owner", "Link", 3, boards.Blocks, 2)
		seal()
		w.try("guest", "Undo")
		w.try("guest", "Update", 1, patch{IfVersion: 3, AddLabels: []string{"bug"}})
		w.try("guest", "Update", 2, points(-1))
		w.try("guest", "Move", 2, "Nowhere", 0)
		w.try("guest", "Link", 1, boards.Relates, 2)
		w.try("guest", "Unlink", 3, boards.Blocks, 2)
		w.try("guest", "Comment", 3, "What is #2?")
		s.shows("[]", s.get(2).MentionedIn)
		w.try("guest", "Link", 1, boards.Blocks, 3)
		s.shows("[2 3] 2", must(s.Upstream("owner", 1)), must(s.Chain("owner", 1)))
		w.try("chief", "SetLimit", "web", "Todo", 2)
		w.try("chief", "SetLimit", "web", "Todo", 3)
		w.try("guest", "Create", "web", draft{Title: "New", Ref: "T-1"})
		w.try("guest", "Create", "web", draft{Title: "Too many"})
		w.try("guest", "Move", 4, "Todo", 1)
		s.shows("2 2", s.get(4).Position, must(s.ByRef("owner", "web", "T-1")).ID)
		w.check()
		w.try("guest", "BulkEdit", "web", "is:open", points(9))
		w.try("guest", "RenameLabel", "web", "bug", "fault")
		must(s.Search("owner", "web", "merger"))
		w.try("guest", "DeleteLabel", "web", "ops")
		s.shows("[{fault 1}]", must(s.Search("owner", "web", "merger")).Labels)
		w.try("guest", "Move", 1, "Done", -1)
		w.try("chief", "Sweep", "web")
		s.shows("0 0 insider", s.get(2).Points, s.get(2).Parent, s.get(2).Assignee)
	})
}

func TestRemoveMemberAndSweep(t *testing.T) {
	w := story(t)
	w.secret(draft{Title: "Merger", Assignee: "insider"})
	w.secret(draft{Title: "Signed", Column: "Done"})
	w.try("chief", "RemoveMember", "web", "insider")
	w.try("chief", "Sweep", "web")
	w.site().shows("true true", w.site().get(1).Assignee == "", w.site().get(2).Done)
}

func TestNotificationsGoByTheirRecipient(t *testing.T) {
	w := story(t)
	w.card(draft{Title: "First"})
	w.secret(draft{Title: "Merger", Column: "Doing"})
	w.card(draft{Title: "Waiting", Assignee: "chief"})
	w.card(draft{Title: "Other"})
	w.do("owner", "SetLimit", "web", "Doing", 2)
	w.do("owner", "Link", 1, boards.Blocks, 3)
	w.aside("owner", "Link", 2, boards.Blocks, 3)
	w.aside("owner", "Link", 1, boards.Blocks, 2)
	w.do("guest", "Move", 4, "Doing", -1)
	w.do("guest", "Move", 1, "Done", -1)
	w.check()
	w.aside("insider", "Move", 2, "Done", -1)
	w.check()
}

func TestETagsGoByWhatIsSeen(t *testing.T) {
	w := story(t)
	s := w.site()
	w.card(draft{Title: "Login"})
	etag := func(user string) string { return must(s.Snapshot(user, "web", "")).ETag }
	guest, owner := etag("guest"), etag("owner")
	w.secret(draft{Title: "Merger", Parent: 1})
	w.aside("owner", "Watch", 2, false)
	s.ok(s.SetPrivate("owner", 2, nil))
	s.shows("true false", must(s.Snapshot("guest", "web", guest)).NotModified, owner == etag("owner"))
	w.hide(1)
	s.shows("false", guest == etag("guest"))
}

func TestCopiesOfSecrets(t *testing.T) {
	w := story(t)
	s := w.site()
	w.card(draft{Title: "Release"})
	w.secret(draft{Title: "Merger", Parent: 1})
	s.fails(s.SaveTemplate("owner", 2, "secret"), boards.ErrInvalid)
	w.do("owner", "SaveTemplate", 1, "release")
	w.try("guest", "Clone", 1)
	w.do("insider", "Clone", 1)
	w.skip()
	s.shows("[] [insider owner]", s.get(3).Children, s.get(5).Viewers)
	w.aside("owner", "UseTemplate", "web", "release")
	w.hide(6)
	w.check()
	w.hide(1)
	s.shows("0 1", must(s.Get("guest", 3)).ClonedFrom, len(must(s.Templates("guest", "web"))))
}

func TestRulesThatAssign(t *testing.T) {
	for _, action := range []boards.Action{boards.AssignInTurn, boards.AssignIdlest} {
		w := story(t)
		w.do("owner", "AddRule", "web", boards.Rule{Name: "a", Column: "Todo", Action: action, Users: []string{"insider", "owner"}})
		w.do("chief", "AddRule", "web", boards.Rule{Name: "b", Column: "Todo", Action: boards.AddLabel, Label: "ops"})
		w.card(draft{Title: "One"})
		w.secret(draft{Title: "Merger"})
		w.card(draft{Title: "Three"})
		w.parted = true
		w.check()
		w.site().shows("owner []", w.site().get(2).Assignee, w.site().get(2).Labels)
	}
}

func TestRuleThatCloses(t *testing.T) {
	w := story(t)
	w.parted = true
	w.do("owner", "AddRule", "web", boards.Rule{Name: "close", Column: "Done", Action: boards.CloseParent})
	w.card(draft{Title: "Epic"})
	w.secret(draft{Title: "Merger", Parent: 1})
	w.card(draft{Title: "Task", Parent: 1})
	w.secret(draft{Title: "Blocker"})
	w.aside("owner", "Link", 4, boards.Blocks, 1)
	w.do("insider", "Move", 3, "Done", -1)
	w.check()
	w.do("insider", "Move", 1, "Todo", -1)
	w.aside("insider", "Move", 2, "Done", -1)
	w.secret(draft{Title: "Step", Parent: 4, Column: "Done"})
	w.check()
	w.site().shows("true", w.site().get(4).Done)
}

func TestCommonWords(t *testing.T) {
	twice(t, func(w *worlds, add func(draft), seal func()) {
		w.card(draft{Title: "Login"})
		add(draft{Title: "Login merger"})
		w.card(draft{Title: "Login page"})
		w.card(draft{Title: "Login slow"})
		seal()
	})
}

func TestHiddenGrandchild(t *testing.T) {
	w := story(t)
	w.card(draft{Title: "Epic", Points: 1})
	w.card(draft{Title: "Story", Parent: 1})
	w.card(draft{Title: "Other", Points: 2})
	w.secret(draft{Title: "Merger", Parent: 2, Points: 8})
	w.do("owner", "Link", 3, boards.Blocks, 2)
	w.aside("owner", "Link", 4, boards.Blocks, 2)
	w.do("owner", "SaveTemplate", 3, "other")
	w.check()
	w.try("chief", "SetLimit", "web", "Todo", 5)
	w.try("guest", "Clone", 1)
	w.try("chief", "SetLimit", "web", "Todo", 6)
	w.try("guest", "UseTemplate", "web", "other")
	w.check()
}

func TestWritingPastHiddenCards(t *testing.T) {
	w := story(t)
	s := w.site()
	body := "What is #1?"
	w.secret(draft{Title: "Merger", Column: "Doing"})
	w.card(draft{Title: "Login", Column: "Doing"})
	w.card(draft{Title: "Other"})
	w.try("chief", "SetLimit", "web", "Doing", 2)
	w.try("guest", "Move", 3, "Doing", 1)
	w.try("guest", "Update", 3, patch{Body: &body})
	w.try("guest", "Create", "web", draft{Title: "New", Body: body})
	w.check()
	s.shows("[] "+body, s.get(1).MentionedIn, s.get(3).Rendered)
}

func TestUndoOfBulkEdit(t *testing.T) {
	w := story(t)
	w.card(draft{Title: "Login"})
	w.early(draft{Title: "Merger"})
	w.do("guest", "BulkEdit", "web", "is:open", points(3))
	w.hide(2)
	w.try("guest", "Undo")
	w.check()
	w.site().shows("3", w.site().get(2).Points)
}

func TestRuleConditions(t *testing.T) {
	w := story(t)
	w.parted = true
	w.do("owner", "AddRule", "web", boards.Rule{Name: "leaf", Column: "Doing", If: "-has:children", Action: boards.AddLabel, Label: "ops"})
	w.card(draft{Title: "Epic"})
	w.secret(draft{Title: "Merger", Parent: 1})
	w.do("owner", "Move", 1, "Doing", -1)
	w.check()
}
