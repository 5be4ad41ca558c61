package acceptance

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/boards"
)

type site struct {
	*testing.T
	*boards.Service
	clock *time.Time
}

func newSite(t *testing.T) site {
	clock := time.Date(2024, 3, 1, 9, 0, 0, 0, time.UTC)
	s := site{t, boards.New(func() time.Time { return clock }), &clock}
	s.ok(s.CreateBoard("owner", "web", "Todo", "Doing", "Done"))
	s.ok(s.AddMember("owner", "web", "guest", boards.Editor))
	s.ok(s.AddMember("owner", "web", "reader", boards.Reader))
	s.ok(s.DefineLabel("owner", "web", "bug"))
	return s
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func second[T any](_ T, err error) error { return err }

func (s site) ok(err error) {
	s.Helper()
	if err != nil {
		s.T.Fatal(err)
	}
}

func (s site) fails(err, kind error) {
	s.Helper()
	if !errors.Is(err, kind) {
		s.Errorf("got %v, want %v", err, kind)
	}
}

// shows checks how the values print.
func (s site) shows(want string, values ...any) {
	s.Helper()
	if got := strings.TrimSuffix(fmt.Sprintln(values...), "\n"); got != want {
		s.Errorf("got  %s\nwant %s", got, want)
	}
}

func (s site) add(d boards.Draft) int {
	*s.clock = s.clock.Add(time.Minute)
	return must(s.Create("owner", "web", d)).ID
}

func (s site) titled(titles ...string) {
	for _, title := range titles {
		s.add(boards.Draft{Title: title})
	}
}

func (s site) get(id int) boards.Card { return must(s.Get("owner", id)) }

func (s site) list(where string) []int {
	var ids []int
	for _, c := range must(s.List("owner", "web", where, boards.Paging{})).Cards {
		ids = append(ids, c.ID)
	}
	return ids
}

func (s site) points(user string, id, n int) {
	must(s.Update(user, id, boards.Patch{Points: &n}))
}

func TestRoles(t *testing.T) {
	s := newSite(t)
	s.titled("One")
	s.fails(second(s.Get("stranger", 1)), boards.ErrNotFound)
	s.fails(s.Delete("reader", 1), boards.ErrForbidden)
	s.fails(s.SetLimit("guest", "web", "Todo", 1), boards.ErrForbidden)
	s.add(boards.Draft{Title: "Two", Assignee: "guest"})
	s.fails(s.RemoveMember("owner", "web", "guest"), boards.ErrInUse)
	s.ok(s.RemoveMember("owner", "web", "reader"))
	members := must(s.Members("owner", "web"))
	s.shows("2 1 2 true", len(members), members[0].Assigned, members[1].Actions, members[1].ActiveAt.Equal(*s.clock))
	s.shows("2 true", s.Boards("guest")[0].Open, s.Boards("guest")[0].ActiveAt.Equal(*s.clock))
}

func TestOrderAndLimits(t *testing.T) {
	s := newSite(t)
	s.titled("One", "Two", "Three")
	s.ok(s.Move("owner", 3, "Todo", 0))
	s.shows("1 2 0", s.get(1).Position, s.get(2).Position, s.get(3).Position)
	s.fails(s.SetLimit("owner", "web", "Todo", 2), boards.ErrLimit)
	s.ok(s.SetLimit("owner", "web", "Doing", 1))
	s.ok(s.Move("guest", 1, "Doing", -1))
	s.fails(s.Move("guest", 2, "Doing", -1), boards.ErrLimit)
	s.shows(`guest filled Doing with #1 "One"`, s.Inbox("owner")[0].Text)
}

func TestRefs(t *testing.T) {
	s := newSite(t)
	s.add(boards.Draft{Title: "One", Ref: "T-1"})
	s.fails(second(s.Create("guest", "web", boards.Draft{Title: "Two", Ref: "T-1"})), boards.ErrExists)
	s.shows("1", must(s.ByRef("guest", "web", "T-1")).ID)
}

func TestSubCards(t *testing.T) {
	s := newSite(t)
	for i, title := range []string{"Epic", "Story", "Task", "Step"} {
		s.add(boards.Draft{Title: title, Parent: i, Points: 2})
	}
	s.fails(second(s.Create("owner", "web", boards.Draft{Title: "Deep", Parent: 4})), boards.ErrLimit)
	s.shows("{1 0 Story 6} [1 2 3] 2", s.get(1).Progress, s.get(4).Path, s.get(1).Version)
	s.fails(s.Delete("owner", 3), boards.ErrInUse)
	s.ok(s.Move("guest", 4, "Done", -1))
	s.shows("guest [4]", s.get(3).UpdatedBy, must(s.Sweep("owner", "web")))
	s.shows("4 4", s.get(1).Progress.Points, s.get(3).Version)
}

func TestLinks(t *testing.T) {
	s := newSite(t)
	s.titled("One", "Two", "Three")
	s.ok(s.Link("owner", 1, boards.Blocks, 2))
	s.ok(s.Link("owner", 2, boards.Blocks, 3))
	s.fails(s.Link("owner", 3, boards.Blocks, 1), boards.ErrCycle)
	s.shows("[1 2] 2 [2 3] 3", must(s.Upstream("owner", 3)), must(s.Chain("owner", 3)), s.list("after:1"), s.get(2).Version)
	s.fails(s.Move("owner", 2, "Done", -1), boards.ErrBlocked)
	s.ok(s.Move("guest", 1, "Done", -1))
	s.shows("unblocked [3]", s.Inbox("owner")[0].Kind, s.list("is:blocked"))
	s.ok(s.Unlink("owner", 2, boards.Blocks, 3))
	s.shows("false", s.get(3).Blocked)
}

func TestReferences(t *testing.T) {
	s := newSite(t)
	s.titled("Login")
	s.add(boards.Draft{Title: "Two", Body: "See #1 and #3"})
	s.titled("Three")
	must(s.Update("owner", 1, boards.Patch{Title: &[]string{"Renamed"}[0]}))
	s.shows("See #1 (Login) and #3 [2] []", s.get(2).Rendered, s.get(1).MentionedIn, s.get(3).MentionedIn)
	s.ok(s.Comment("reader", 3, "@guest like #2, "+strings.Repeat("x", 60)))
	s.shows(`mentioned reader commented on #3 "Three": @guest like #2 (Two), `+strings.Repeat("x", 35)+"...",
		s.Inbox("guest")[0].Kind, s.Inbox("guest")[0].Text)
}

func TestLabels(t *testing.T) {
	s := newSite(t)
	s.add(boards.Draft{Title: "One", Labels: []string{"bug"}})
	s.ok(s.DefineLabel("guest", "web", "art"))
	s.fails(s.DeleteLabel("guest", "web", "bug"), boards.ErrInUse)
	s.shows("1 [{fault 1} {art 0}]", must(s.RenameLabel("guest", "web", "bug", "fault")), must(s.Labels("guest", "web")))
}

func TestListsAndFilters(t *testing.T) {
	s := newSite(t)
	s.titled("One", "Two", "Three")
	s.ok(s.SaveFilter("guest", "web", "fresh", "is:untouched"))
	s.shows("[{fresh is:untouched 3}]", must(s.Filters("owner", "web")))
	s.points("owner", 2, 5)
	s.shows("[{fresh is:untouched 2}] [2 1 3] [2 3 1]", must(s.Filters("owner", "web")), s.list("sort:size"), s.list("sort:updated"))
	first := must(s.List("owner", "web", "", boards.Paging{Size: 2}))
	last := must(s.List("owner", "web", "", boards.Paging{Size: 2, Cursor: first.Next}))
	s.shows("3 3 true", first.Total, last.Cards[0].ID, last.Next == "")
}

func TestSearch(t *testing.T) {
	s := newSite(t)
	s.add(boards.Draft{Title: "Slow page", Body: "after login", Labels: []string{"bug"}})
	s.titled("Login fails", "Logo")
	r := must(s.Search("guest", "web", "login"))
	s.shows("[{2 Login fails 2.749} {1 Slow page 0.916}] [{bug 1}]", r.Hits, r.Labels)
	s.shows("login [login logo]", must(s.Search("guest", "web", "logn")).DidYouMean, must(s.Complete("guest", "web", "lo")))
	s.shows("[{2 Login fails 0.67}]", must(s.Similar("guest", "web", "login often fails")))
	s.titled("Login a", "Login b", "Login c")
	s.shows("[{2 Login fails 0.5}]", must(s.Similar("guest", "web", "login often fails")))
}

func TestETag(t *testing.T) {
	s := newSite(t)
	s.titled("One")
	etag := must(s.Snapshot("guest", "web", "")).ETag
	s.shows("true", must(s.Snapshot("guest", "web", etag)).NotModified)
	s.ok(s.Watch("reader", 1, true))
	s.shows("false", must(s.Snapshot("guest", "web", etag)).NotModified)
}

func TestUndo(t *testing.T) {
	s := newSite(t)
	s.titled("One", "Two")
	for n := 1; n <= 7; n++ {
		s.points("guest", 1, n)
	}
	s.shows("5 [1]", s.Undoable("guest"), must(s.Undo("guest")))
	s.shows("4 6", s.Undoable("guest"), s.get(1).Points)
	s.shows("[1 2]", must(s.BulkEdit("guest", "web", "is:open", boards.Patch{AddLabels: []string{"bug"}})))
	s.points("owner", 2, 1)
	s.fails(second(s.Undo("guest")), boards.ErrConflict)
	s.fails(second(s.Update("guest", 2, boards.Patch{IfVersion: 1})), boards.ErrConflict)
}

func TestRecent(t *testing.T) {
	s := newSite(t)
	for id := 1; id <= 7; id++ {
		s.titled("Card")
		s.ok(s.Visit("guest", id))
	}
	s.ok(s.Delete("owner", 7))
	s.shows("4 6", len(s.Recent("guest")), s.Recent("guest")[0].ID)
}

func TestFeedFoldsEdits(t *testing.T) {
	s := newSite(t)
	s.titled("One")
	s.points("owner", 1, 1)
	s.points("owner", 1, 2)
	s.titled("Two")
	s.points("owner", 1, 3)
	history := must(s.History("guest", 1))
	s.shows("4 3 1 2", must(s.Feed("guest", "web", boards.Paging{})).Total, len(history), history[0].Count, history[1].Count)
}

func TestInbox(t *testing.T) {
	s := newSite(t)
	s.titled("One")
	for i := 0; i < 32; i++ {
		s.ok(s.Comment("guest", 1, fmt.Sprint(i)))
	}
	s.shows(`{30 updates on 1 cards [guest commented on #1 "One": 31 (30)] 0}`, s.Digest("owner"))
	s.shows("30 0 30", s.MarkRead("owner"), s.Unread("owner"), len(s.Inbox("owner")))
}

func TestHooks(t *testing.T) {
	s := newSite(t)
	s.ok(s.AddHook("owner", "web", "chat", boards.Created))
	s.titled("One", "Two", "Three")
	s.points("owner", 1, 1)
	must(s.Fetch("owner", "web", "chat", 1))
	d := must(s.Fetch("owner", "web", "chat", 1))[0]
	s.shows(`2 2 created #2 "Two" [{chat 1}]`, d.Seq, d.Open, d.Text, must(s.Hooks("owner", "web")))
}

func TestRules(t *testing.T) {
	s := newSite(t)
	users := []string{"guest", "owner"}
	s.ok(s.AddRule("owner", "web", boards.Rule{Name: "turn", Column: "Todo", Action: boards.AssignInTurn, Users: users}))
	s.ok(s.AddRule("owner", "web", boards.Rule{Name: "idle", Column: "Doing", Action: boards.AssignIdlest, Users: users}))
	s.ok(s.AddRule("owner", "web", boards.Rule{Name: "close", Column: "Done", Action: boards.CloseParent}))
	s.titled("Parent")
	s.add(boards.Draft{Title: "A", Parent: 1, Column: "Doing"})
	s.add(boards.Draft{Title: "B", Parent: 1})
	s.shows("guest owner owner", s.get(1).Assignee, s.get(2).Assignee, s.get(3).Assignee)
	s.ok(s.Move("guest", 2, "Done", -1))
	s.shows("false", s.get(1).Done)
	s.ok(s.Move("guest", 3, "Done", -1))
	s.shows("true owner 2", s.get(1).Done, s.get(1).UpdatedBy, must(s.Rules("guest", "web"))[0].Runs)
}

func TestCopies(t *testing.T) {
	s := newSite(t)
	s.titled("Release")
	s.add(boards.Draft{Title: "Tag", Parent: 1})
	twin := must(s.Clone("guest", 1))
	s.shows("1 guest [4]", twin.ClonedFrom, twin.Author, twin.Children)
	s.ok(s.SaveTemplate("guest", 1, "release"))
	s.shows("[6] 1", must(s.UseTemplate("guest", "web", "release")).Children, must(s.Templates("guest", "web"))[0].Uses)
}

func TestReports(t *testing.T) {
	s := newSite(t)
	s.add(boards.Draft{Title: "One", Points: 3})
	s.add(boards.Draft{Title: "Two", Points: 2, Parent: 1})
	*s.clock = s.clock.Add(24 * time.Hour)
	s.ok(s.Move("owner", 2, "Done", -1))
	s.shows("[{2024-03-01 2 5} {2024-03-02 1 3}]", must(s.Burndown("guest", "web")))
	s.shows("{[{Todo 1 3} {Doing 0 0} {Done 1 2}] 0 1 1 24h0m0s}", must(s.Stats("guest", "web")))
	s.shows("# web (2 cards)\n\n- [ ] #1 One (1/1)\n  - [x] #2 Two\n", must(s.ExportOutline("guest", "web")))
	s.shows("2,Two,Done,,,2,1,,2024-03-02T09:02:00Z,", strings.Split(must(s.ExportCSV("guest", "web")), "\n")[2])
}
