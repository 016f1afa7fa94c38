package viewtest

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// Story gives every page of a link's walk-through, each at the end of its scene. It checks what holds for all stories:
// the answer stays that of n, and the last page's sum comes to that answer. Every sum is read back from its text.
func Story(t *testing.T, v Subject, fragment string) []*Reply {
	t.Helper()
	requests := []view.Request{Moment(t, fragment)}
	const mostPages = 6
	for page := 1; page <= mostPages; page++ {
		requests = append(requests, Moment(t, fmt.Sprint(fragment, "&why=", page)))
	}
	replies := Answers(t, v, requests...)
	answer, pages := replies[0].Found.Answer, replies[1:1+replies[1].Found.Why.Count]
	for _, page := range pages {
		Says{}.Check(t, page)
		if page.Found.Answer != answer || page.Text("why-title") == "" || page.Text("why-first") == "" || page.Frame == nil {
			t.Errorf("%.100s: the page %q has the answer %.30s, not %.30s, or lacks its words or picture", fragment,
				page.Text("why-title"), page.Found.Answer, answer)
		}
	}
	for _, page := range pages {
		checkSums(t, page)
	}
	if last := pages[len(pages)-1]; last.Found.Why.Sum.Result.String() != answer {
		t.Errorf("%.100s: the sum %q does not give %.30s", fragment, last.Text("why-sum"), answer)
	}
	return pages
}

// Verdict is what the worker makes of a user's own answer to a link.
func Verdict(t *testing.T, v Subject, fragment, theirs string) string {
	t.Helper()
	r := Moment(t, fragment)
	r.Task = &view.CheckTask{Theirs: Parse(t, theirs)}
	return Answers(t, v, r)[0].Result.(*view.CheckResult).Words
}

var equation = regexp.MustCompile(`(\d[\d,]*(?: [+−×] [\d,]+)+) = ([\d,]*\d)`)

// checkSums evaluates #why-sum as it is printed, and each equation in the page's sentences and rows.
func checkSums(t *testing.T, page *Reply) {
	t.Helper()
	sum, printed := page.Found.Why.Sum, strings.Join(strings.Fields(page.Text("why-sum")), " ")
	for _, term := range append(sum.Terms, sum.Result) { // a long term is printed by its two ends
		if term != nil && strings.Contains(number.Brief(term), "…") {
			printed = strings.Replace(printed, number.Brief(term), term.String(), 1)
		}
	}
	if printed != "" && !strings.HasPrefix(printed, "The answer is") && equation.FindString(printed) != printed {
		t.Errorf("%q is not a sum", printed)
	}
	texts := append(page.Rows("why-rows"), printed, page.Text("why-first"), page.Text("why-second"))
	for _, sides := range equation.FindAllStringSubmatch(strings.Join(texts, "\n"), -1) {
		if evaluate(sides[1]).Cmp(evaluate(sides[2])) != 0 {
			t.Errorf("%.200q is false", sides[0])
		}
	}
}

// evaluate works out whole numbers with +, − and × between them, and spaces round those.
func evaluate(expression string) *big.Int {
	total := new(big.Int)
	for term := range strings.SplitSeq(strings.NewReplacer(" − ", " + -", ",", "").Replace(expression), " + ") {
		product := big.NewInt(1)
		for factor := range strings.SplitSeq(term, " × ") {
			value, _ := new(big.Int).SetString(factor, 10)
			product.Mul(product, value)
		}
		total.Add(total, product)
	}
	return total
}
