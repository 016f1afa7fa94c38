package rules

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/survey"
	"github.com/farstep-explorer/farstep/web/internal/codec"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// A classifyTask gives the verdict on each of some rules, or on some starts of one rule.
type classifyTask struct {
	view.IsTask
	Rules   []string
	Starts  string  // if it is not empty, the one rule is played from these
	Numbers []int64 // among the starts
	Budget  int64   // steps
	// With a Size, in pixels, it also gives the picture of its one rule or start: at Step, or else at a step that shows its pattern.
	Size    int
	Palette string
	Step    *big.Int
	Start   link.Start // of that one rule

	// AsOpened gives the verdict that the ant's view comes to, where a proof may check as many steps as it needs.
	AsOpened bool
}

// verdicts are the result of a classifyTask.
type verdicts struct {
	view.IsResult
	Rows []Row
	Step *big.Int // of the picture
	Side int      // of the picture, in pixels
}

func init() {
	codec.Register[classifyTask]()
	codec.Register[verdicts]()
}

// jobMemory lets all the spare workers together stay within the memory of one ant.
const jobMemory = 32 << 20

type solver struct {
	work     view.Work
	blenders *scene.Blenders
}

// Answer implements view.Solver. It lists the family, or counts the starts.
func (solver) Answer(r *view.Request, found *view.Found) (view.Reply, error) {
	if found != nil {
		return view.Reply{Found: found}, nil
	}
	facts := &Facts{}
	if s := r.State; s.Starts == "" {
		family, err := survey.ParseFamily(s.Rule)
		if err != nil {
			return view.Reply{}, err
		}
		facts.Rules = slices.Collect(family.Spellings())
		facts.Size = int64(len(facts.Rules))
	} else {
		starts, err := parseStarts(s.Starts, s.Rule)
		if err != nil {
			return view.Reply{}, err
		}
		facts.Size = starts.Size()
	}
	return view.Reply{Found: &view.Found{Step: r.State.T, Answer: strconv.FormatInt(facts.Size, 10), Facts: facts}}, nil
}

// Do implements view.Solver. A task takes a second or so at most, so it does not look for newer ones.
func (s solver) Do(r *view.Request) (view.Reply, error) {
	task := r.Task.(*classifyTask)
	budget := ant.Budget{Steps: task.Budget, Bytes: jobMemory}
	if budget.Steps > quickBudget { // only a spare is given such, and the page's own worker may be keeping an ant
		s.work.Reserve(jobMemory)
	}
	if task.Starts == "" {
		start, _ := task.Start.Unpack() // it comes from a state
		return s.classifyRules(task, start, budget)
	}
	starts, err := parseStarts(task.Starts, task.Rules[0])
	if err != nil {
		return view.Reply{}, err
	}
	result, classifier := &verdicts{}, survey.NewClassifier(starts)
	for _, n := range task.Numbers {
		x, err := classifier.Classify(n, budget)
		if err != nil {
			return view.Reply{}, err
		}
		result.Rows = append(result.Rows, rowOf(x))
	}
	return view.Reply{Result: result}, nil
}

func rowOf(x survey.Result) Row {
	return Row{x.Rule.String(), true, x.Basis, x.Step(), x.Figures()}
}

func (s solver) classifyRules(task *classifyTask, start ant.Start, budget ant.Budget) (view.Reply, error) {
	result := &verdicts{}
	reply := view.Reply{Result: result}
	for _, text := range task.Rules {
		rule, err := ant.ParseRule(text)
		if err != nil {
			return reply, err
		}
		if task.AsOpened {
			row, err := verdictAsOpened(rule, start)
			result.Rows = append(result.Rows, row)
			return reply, err
		}
		x, run, err := survey.ClassifyStart(rule, start, budget)
		if err != nil {
			return reply, err
		}
		result.Rows = append(result.Rows, rowOf(x))
		if task.Size == 0 {
			continue
		}
		step := task.Step
		if step == nil {
			step = thumbnailStep(run, x)
		}
		grid, err := run.At(step)
		if err != nil {
			return reply, err
		}
		result.Step = step
		m := scene.Moment{Grid: grid, Palette: palette.Choose(task.Palette, false), Blenders: s.blenders}
		reply.Frame, result.Side = picture(m, task.Size)
	}
	return reply, nil
}

func verdictAsOpened(rule ant.Rule, start ant.Start) (Row, error) {
	run, err := ant.NewRun(rule, start, ant.Budget{Steps: math.MaxInt64 / 4, Bytes: 8 * jobMemory}) // a proof may hold a quarter
	if err != nil {
		return Row{}, err
	}
	run.LookAhead(math.MaxInt64)
	found := run.Describe()
	return Row{rule.String(), true, found.Basis, cmp.Or(run.Onset(), run.Furthest()), found.Figures}, nil
}

// picture gives a frame of the whole trail, and its side. Squares have one pixel each where that fits, for the browser to enlarge.
func picture(m scene.Moment, most int) (*scene.Frame, int) {
	side := int(max(longer(m.Grid), 8)*9/8 + 3)
	plain := m.Grid.Rule().Lattice() == ant.Squares && side <= most
	if !plain {
		side = most
	}
	aim := scene.Aim{View: scene.Whole, Viewport: scene.Viewport{W: float64(side), H: float64(side)}}
	f := m.Frame(aim, nil)
	if plain {
		aim.View, aim.Camera = "", scene.Camera{Point: f.Camera.Point}
		f = m.Frame(aim, f.Trail.Cells.Colours)
	}
	return f, side
}

// thumbnailStep is a step whose picture shows both what comes before the onset and the pattern after it.
func thumbnailStep(run *ant.Run, x survey.Result) *big.Int {
	step := x.Step()
	switch x.Basis {
	case ant.Simulated:
		return bigint.Min(step, big.NewInt(pictureBudget))
	case ant.Counter:
		return big.NewInt(counterStep)
	case ant.Trap:
		return fullest(run, x)
	case ant.Halt:
		return step
	}
	goal := max(extent(run, step)*7/4, 36)
	for more := int64(16); extent(run, step) < goal; more += more / 4 {
		step = bigint.Plus(x.Step(), more)
	}
	return step
}

// fullest is the step with the most cells, among some of a trap's period. Many a trap wipes the grid clean as it goes round.
func fullest(run *ant.Run, x survey.Result) *big.Int {
	const samples = 24
	step, most := x.Step(), int64(0)
	for i := range int64(samples) {
		if grid, err := run.At(bigint.Plus(x.Step(), x.Period*i/samples)); err == nil && grid.Count.Int64() > most {
			step, most = grid.Step, grid.Count.Int64()
		}
	}
	return step
}

// extent is the longer side of a settled run's box.
func extent(run *ant.Run, step *big.Int) int64 {
	grid, err := run.At(step)
	if err != nil {
		return math.MaxInt32 // the picture's own step then meets the error
	}
	return longer(grid)
}

func longer(grid *ant.Grid) int64 {
	minX, minY, maxX, maxY := grid.Bounds()
	return max(maxX.Int64()-minX.Int64(), maxY.Int64()-minY.Int64())
}
