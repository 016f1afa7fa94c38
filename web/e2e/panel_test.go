//go:build !js

package e2e

import (
	"fmt"
	"testing"
)

// inSight is a script that tells whether nothing covers the middle of an element, and none of it is off screen.
func inSight(id string) string {
	return `(e => (r => r.top >= 0 && r.bottom <= innerHeight + 1 && e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)))
		(e.getBoundingClientRect()))($("` + id + `"))`
}

func TestTurningAPhoneKeepsEveryDigitInSight(t *testing.T) {
	p := open(t, "#view=elves&n=1e30", phone(390, 664))
	for _, size := range [][2]int64{{664, 390}, {390, 664}} {
		phone(size[0], size[1])(p)
		p.until(fmt.Sprint("innerWidth == ", size[0]))
		p.settle()
		p.is(`$("answer").scrollWidth - $("answer").clientWidth`, "0")
	}
}

func TestAnErrorFromAFoldStandsUnderItsField(t *testing.T) {
	p := open(t, "#view=elves&n=41")
	p.click("[data-fold=elf] summary")
	p.enter("elf", "42")
	p.is(`$("elf").form.nextElementSibling.id + " " + `+inSight("error"), "error true")
	p.enter("n", "many")
	p.is(`$("error").closest("details") + " " + `+inSight("error"), "null true")
}
