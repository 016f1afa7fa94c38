package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/solver/survey"
)

// Rules is the atlas. Its State's Rule is a family of the ant's rules, and it has neither n nor time.
const Rules Puzzle = "rules"

// A Listing says which of a family's rules the atlas lists, in which order, and which is at the top of the screen.
type Listing struct {
	Filter, Order string // one of Filters and of Orders
	Place         int    // in the list, from 0
}

// The values of a Listing. The first of each is the default.
var (
	Filters = []string{"", "highway", "laps", "trap", "unsettled"}
	Orders  = []string{"", "period", "onset"}
)

// mostCandidates keeps a family's list within a phone's memory, and its grid within the height that browsers allow.
const mostCandidates = 150_000

var rulesDialect = dialect{
	rule: "LR:12", ruleKey: "family", n: 1, fields: []string{"rule"},
	withRule: withFamily, read: readRules,
}

func withFamily(s State, text string) (State, error) {
	family, err := survey.ParseFamily(text)
	if err != nil {
		return s, err
	}
	if family.Candidates() > mostCandidates {
		return s, fmt.Errorf("the family %s is too large for the page, which sifts at most 150,000 spellings: use a smaller one, or the command farstep survey", family.String())
	}
	s.Rule, s.Place = family.String(), 0
	return s, nil
}

func readRules(r *Reading, _ string) {
	if text, ok := r.Texts["family"]; ok {
		r.Texts["rule"] = text
		delete(r.Faults, "rule")
		var err error
		if r.State, err = withFamily(r.State, text); err != nil {
			r.Faults["rule"] = err
		}
	}
	choice := func(key string, among []string) string {
		text := strings.ToLower(r.Texts[key])
		if slices.Contains(among, text) {
			return text
		}
		r.Note = fmt.Sprintf("The link's %s %.20q is none of %s, so it is left out.", key, text, strings.Join(among[1:], ", "))
		return ""
	}
	r.State.Filter, r.State.Order = choice("filter", Filters), choice("order", Orders)
	if place, err := strconv.ParseUint(r.Texts["at"], 10, 20); err == nil {
		r.State.Place = int(place)
	}
}

func (l Listing) writeListing(add func(key, value string)) {
	add("filter", l.Filter)
	add("order", l.Order)
	if l.Place > 0 {
		add("at", strconv.Itoa(l.Place))
	}
}
