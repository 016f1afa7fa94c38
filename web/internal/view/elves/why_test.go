package elves

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
)

// playPlainly gives the living after some turns, beginning with the elf whose turn it is, or with whom the count begins.
func playPlainly(rule string, n, turns int) (living []int) {
	for elf := range n {
		living = append(living, elf+1)
	}
	k, _ := strconv.Atoi(rule)
	for range turns {
		switch size := len(living); rule {
		case "left":
			living = append(living[2:], living[0])
		case "across":
			living = slices.Delete(living, size/2, size/2+1)
			living = append(living[1:], living[0])
		default:
			leaver := (k - 1) % size
			living = slices.Concat(living[leaver+1:], living[:leaver])
		}
	}
	return living
}

// checkMarks holds what a page says of each marked elf to a plain game.
func checkMarks(t *testing.T, rule string, page *viewtest.Reply) {
	why := page.Found.Why
	if len(why.Marks.Elves) == 0 {
		return
	}
	n, played := int(page.Frame.Ring.Seats.Int64()), int(viewtest.Parse(t, why.Step).Int64())
	if page.Frame.Ring.Closed {
		n += played
	}
	living, winner := playPlainly(rule, n, played), playPlainly(rule, n, n-1)[0]
	for _, mark := range why.Marks.Elves {
		elf := int(mark.Elf.Int64())
		number, notNumber := strconv.Atoi(mark.Label)
		var holds bool
		switch {
		case notNumber == nil:
			holds = living[number-1] == elf && (mark.Tone != scene.Orange || elf == winner)
		case strings.Contains(mark.Label, "·"):
			holds = strings.Replace(mark.Label, "·", "", 1) == fmt.Sprintf("%0*b", bits.Len(uint(n)), elf) && len(living) == len(why.Marks.Elves) &&
				slices.Contains(living, elf)
		case strings.HasPrefix(mark.Label, "turn "):
			turn, _ := strconv.Atoi(strings.TrimSuffix(mark.Label[5:], ": wins"))
			holds = playPlainly(rule, n, turn-1)[0] == elf && strings.HasSuffix(mark.Label, "wins") == (elf == winner)
		case mark.Label == "": // the orange elves have left, and the blue ones are spared
			holds = slices.Contains(living, elf) == (mark.Tone == scene.Blue)
		case strings.HasPrefix(mark.Label, "its turn"), mark.Label == "begins every lap":
			holds = elf == living[0] && elf == winner
		case strings.Contains(mark.Label, "just"), mark.Label == "always spared":
			holds = elf == living[len(living)-1] && elf == winner
		default:
			holds = elf == winner
		}
		if !holds {
			t.Errorf("%q marks elf %d of %d as %q, but the living are %v and %d wins", why.Title, elf, n, mark.Label, living, winner)
		}
	}
	if remain := fmt.Sprintf(", %d of these %d elves remain", len(living), n); why.Title == "Play until it is easy" && !strings.Contains(why.First, remain) {
		t.Errorf("%q does not say %q", why.First, remain)
	}
}

// checkSentences reads the figures out of a page's text, and holds them to a plain game of the circle in its picture.
func checkSentences(t *testing.T, rule string, page *viewtest.Reply) {
	n := int(page.Frame.Ring.Seats.Int64())
	taker := func(turn int) int { return playPlainly(rule, n, turn-1)[0] }
	winner := func(size int) int { return playPlainly(rule, size, size-1)[0] }
	inOrder := func(turns, stride int) bool {
		for turn := range turns {
			if taker(turn+1) != 1+stride*turn {
				return false
			}
		}
		return true
	}
	text := strings.Join(append(page.Rows("why-rows"), page.Text("why-first"), page.Text("why-second")), "\n")
	for pattern, holds := range map[string]func(v []int) bool{
		`in order, so that is elf (\d+)`: func(v []int) bool { return inOrder(v[0], 1) && v[0] == winner(n) },
		`Winner after one lap (\d+)`: func(v []int) bool {
			k, _ := strconv.Atoi(rule)
			return winner(n-n/k) == v[0]
		},
		`Turns 1 to (\d+) go to elves 1 to (\d+)`:       func(v []int) bool { return inOrder(v[0], 1) && v[0] == v[1] },
		`turn (\d+) is that of elf (\d+)`:               func(v []int) bool { return taker(v[0]) == v[1] },
		`(\d+) turns to leave 9 of (\d+), .* elf (\d+)`: func(v []int) bool { return v[1]-v[0] == 9 && winner(v[1]) == v[2] },
		`the turn of elf 2 × (\d+) \+ 1`:                func(v []int) bool { return inOrder(v[0]+1, 2) },
		`Winner with one elf fewer (\d+)`:               func(v []int) bool { return winner(n-1) == v[0] },
		`Winner of (\d+) (\d+) .* (\d+)\n`:              func(v []int) bool { return winner(v[0]-1) == v[1] && winner(v[0]) == v[2] },
		`Elf (\d+) leaves, and the counting begins again with elf (\d+)`: func(v []int) bool {
			return !slices.Contains(playPlainly(rule, n, 1), v[0]) && taker(2) == v[1]
		},
		`first lap|far side|seats a turn|up to 1 elf`: func([]int) bool { return false },
	} {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			var figures []int
			for _, digits := range match[1:] {
				figures = append(figures, int(viewtest.Parse(t, digits).Int64()))
			}
			if !holds(figures) {
				t.Errorf("%s among %d: %q is false", rule, n, match[0])
			}
		}
	}
}

func TestAStoppedGameHasNoWinnerToRing(t *testing.T) {
	r := viewtest.Answers(t, subject, viewtest.Stopped(viewtest.Moment(t, "view=elves&rule=1e7&n=1e12&why=1")))[0]
	if r.Text("why-title") != "No winner yet" || r.Frame != nil {
		t.Errorf("%q has the frame %v", r.Text("why-title"), r.Frame)
	}
}

func TestWhatThePagesSayIsTrue(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, rule := range []string{"left", "across", "1", "3", "7", "100"} {
		sizes := []int{32, 41, 42, 54, 55, 81}
		for n := range 30 {
			sizes = append(sizes, n+1)
		}
		for range 4 {
			sizes = append(sizes, 1+r.IntN(700))
		}
		for _, n := range sizes {
			for _, page := range viewtest.Story(t, subject, fmt.Sprint("view=elves&rule=", rule, "&n=", n)) {
				checkMarks(t, rule, page)
				checkSentences(t, rule, page)
			}
		}
		viewtest.Story(t, subject, fmt.Sprintf("view=elves&rule=%s&n=%de%d+%d", rule, 1+r.IntN(9), 6+r.IntN(40), r.Int32()))
	}
	for _, fragment := range []string{"rule=left&n=1e10000", "rule=across&n=1e10000", "rule=across&n=3^20000", "rule=across&n=1000000007", "rule=across&n=2e100-1", "rule=2&n=41", "rule=1e100&n=41"} {
		viewtest.Story(t, subject, "view=elves&"+fragment)
	}
}

func TestMyProgramSays(t *testing.T) {
	for _, c := range [][3]string{
		{"n=3014387", "1834471", "That is right."},
		{"n=3014387", "1834470", "That is 1 too low. It is the winner when seats are counted from 0."},
		{"n=3014387", "1420064", "takes from across"},
		{"n=3014387&rule=across", "1834471", "takes from the left"},
		{"n=3014387", "1834469", "one elf fewer"},
		{"n=3014387", "1834473", "one elf more"},
		{"n=3014387&rule=across", "1420063", "counted from 0. One mistake that gives this is printing an array’s index without adding 1. It is also the winner with one elf fewer."},
		{"n=41&rule=3", "28", "one elf fewer"},
		{"n=41&rule=3", "34", "one elf more"},
		{"n=41&rule=3", "11", "k is one more"},
		{"n=1e18", "847078495393153024", "floating point"},
		{"n=1", "7", "None of the usual mistakes gives it. Try your program on small cases:\nn = 2 gives 1\nn = 5 gives 3"},
	} {
		if got := viewtest.Verdict(t, subject, "view=elves&"+c[0], c[1]); !strings.Contains(got, c[2]) {
			t.Errorf("%s, %s: the verdict is %q, want %q", c[0], c[1], got, c[2])
		}
	}
}
