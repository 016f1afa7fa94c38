package explorer

import (
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/web/internal/display"
)

const virus = "..#\n#..\n...\n"

func (b *tab) paste(text string) *tab {
	b.OpenFile("", []byte(text))
	return b.settle()
}

func TestTheVirusInAnyOrder(t *testing.T) {
	for name, enter := range map[string]func(*tab){
		"colour first": func(b *tab) { b.press("rule", "LNRU").do("colour", "2").paste(virus) },
		"paste first":  func(b *tab) { b.paste(virus).press("rule", "LNRU").do("colour", "3").do("colour", "2") },
		"no waiting": func(b *tab) {
			b.press("rule", "LNRU").OpenFile("", []byte(virus))
			b.Do("colour", "2")
		},
	} {
		b := open(t, "n=1e7")
		b.Fold("details", true)
		enter(b)
		if rows := display.ReadList(b.settle().slot("write-rows", display.Rows)); len(rows) != 4 || rows[2].Cells[1] != "2,511,944" {
			t.Errorf("%s: the writes are %v", name, rows)
		}
		b.says("start-summary", "2 cells of colour 2")
	}
}

func TestANewColourLeavesAPaintingAlone(t *testing.T) {
	b := painting(t, "rule=LNRU&n=0&zoom=4").stroke(0, 32, 0).settle()
	b.do("colour", "2").do("tool", "paint").do("colour", "3").settle().says("start-summary", "3 cells of colour 1")
	b.paste("12\n21").do("colour", "2").settle().says("start-summary", "4 cells of several colours")
}

func TestAPasteFromAnotherViewSuitsTheRule(t *testing.T) {
	b := open(t, "rule=LNRU&n=0").do("colour", "3").press("rule", "RL").do("puzzle", "elves").paste(virus)
	b.expect("ready", "2", b.address())
}

func TestTheClassicSaysThatItSetsCellsAside(t *testing.T) {
	b := open(t, "n=0").paste(virus).do("puzzle", "rules").do("open-rule", "#view=ant&rule=RL&n=11000").settle()
	b.says("note", "set aside")
	if note := b.do("undo", "").do("clear", "").settle().slot("note", display.Text); note != "" {
		t.Errorf("Clear has the note %q", note)
	}
}

func TestAFileThatCannotRunLeavesTheStart(t *testing.T) {
	for text, cause := range map[string]string{
		"x = 2, y = 1, rule = Langtons-Loops\nAB!":                     "has colours 0 to 1",
		strings.Repeat(strings.Repeat("o199b", 500)+"200$", 500) + "!": "do not fit in the memory",
	} {
		b := open(t, "n=0").paste(virus)
		before := b.address()
		b.paste(text).expect("error", "2", before)
		b.says("error", cause)
	}
}

func TestASavedTurmite(t *testing.T) {
	const inState1 = "x = 1, y = 1, rule = Turmite_121181121020\nF!"
	b := open(t, "n=14000&t=500").paste(inState1)
	b.do("undo", "").settle().expect("ready", "62", "view=ant&n=14000&t=500")
	b.paste(inState1).press("rule", "RL").settle().expect("ready", "1182", "view=ant&n=14000")
	b.says("note", "state 0")
}

func TestAPastedNumberOrRule(t *testing.T) {
	b := open(t, "n=5").paste("10^18\n")
	b.expect("ready", countAt1e18, "view=ant&n=1e18")
	b.paste("LLR").expect("ready", "111111111111111119", "view=ant&rule=LLR&n=1e18")
	b.do("puzzle", "elves").paste("41").paste("across").paste("200 100").expect("error", "14", "view=elves&rule=across&n=41")
	b.says("error", "n and k")
}

func TestTheGridAsTextAndGollysLimits(t *testing.T) {
	if file, err := open(t, "n=7").file("txt", "", "", ""); string(file.Data) != "#..\n#.#\n.##\n" {
		t.Errorf("the text is %q, %v", file.Data, err)
	}
	if file, err := open(t, "rule=L^26R^26&n=7").file("rle", "", "", ""); !strings.HasPrefix(file.Remark, "Only Farstep") {
		t.Errorf("the remark is %q, %v", file.Remark, err)
	}
}

func TestARandomStartAndManyStarts(t *testing.T) {
	b := open(t, "rule=LLLR&n=0").do("random-start", "")
	b.says("note", "of random:11x11")
	if b.State().Start.Cells == "" || b.do("undo", "").State().Start.Cells != "" {
		t.Errorf("a random start and Undo lead to %s", b.address())
	}
	b.do("many-starts", "").expect("ready", "1000", "view=rules&starts=random%3A11x11%3A1000%3A0&rule=LLLR")
	if text := b.slot("starts", display.Value); text != "random:11x11:1000:0" {
		t.Errorf("the field has %q", text)
	}
	b.typeIn("rule", "RL").do("starts", "all:3x3").expect("ready", "512", "view=rules&starts=all%3A3x3&rule=RL")
}

func TestTheColourBoxIsThatOfTheMarks(t *testing.T) {
	b := open(t, open(t, "rule=LNRU&n=0").paste(virus).do("colour", "2").address())
	if b.slot("colour", display.Value) != "2" {
		t.Errorf("after a reload the box has %s", b.slot("colour", display.Value))
	}
	b.paste("#.\n##").says("start-summary", "3 cells of colour 2")
	b.do("rule", "LR").expect("ready", "3", b.address())
	b.do("rule", "LNRU").says("start-summary", "3 cells of colour "+b.slot("colour", display.Value))

	painted := painting(t, "rule=LNRU&n=0&zoom=4").stroke(0, 32, 0).settle().address()
	open(t, painted).do("colour", "2").says("start-summary", "3 cells of colour 1")
}

func TestWhatIsSetAsideIsSaid(t *testing.T) {
	const world = "n=0&wrap=9x9&ants=0,0,N;2,0,N"
	b := open(t, world).paste(virus)
	b.says("start-summary", "2 ants, 9 × 9 torus, 2 cells")
	b.says("note", "3 rows, 3 columns and 2 coloured cells")
	b.do("many-starts", "").says("note", "2 ants, 9 × 9 torus")
	open(t, world).do("puzzle", "rules").do("open-rule", "#view=ant").says("note", "placed ants and wrapped edges are set aside")
}

func TestEachQuestionHasItsOwnTitleAndName(t *testing.T) {
	names := map[string]string{}
	for _, b := range []*tab{
		open(t, ""), open(t, "n=11000").paste(virus), open(t, "n=11000").paste("##\n#."), open(t, "heading=E"), open(t, "wrap=9"),
		open(t, "rule={{{1,2,0},{0,1,0}}}"), open(t, "rule={{{1,8,0},{0,1,0}}}"), open(t, "ants=0,0,N;1,0,N"), open(t, "ants=0,0,N;2,0,N"),
	} {
		file, err := b.file("csv", "", "0", "1")
		if other, taken := names[file.Name]; taken || err != nil || !strings.Contains(string(file.Data), b.State().Question()) {
			t.Errorf("%s is saved as %s, as %q is: %q, %v", b.address(), file.Name, other, file.Data, err)
		}
		if names[file.Name] = b.address(); len(names) > 1 && b.State().Question() == "Langton’s ant" {
			t.Errorf("%s is called plain Langton’s ant", b.address())
		}
	}
}

func TestATypedTableHasOneReading(t *testing.T) {
	const table = "{{{1,1,0},{0,0,0}}}"
	open(t, "n=1e4").do("rule", table).says("error", "two readings")
	b := open(t, "n=1e4&rule="+table)
	b.do("rule", b.slot("rule", display.Value)).expect("ready", "10000", b.address())
}
