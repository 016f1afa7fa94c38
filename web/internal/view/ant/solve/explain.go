package solve

import (
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/story"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// Explain implements view.Explainer.
func (s *solver) Explain(r *view.Request, answer *view.Found) (why.Page, *scene.Frame, error) {
	if err := s.selectJob(r); err != nil {
		return why.Page{}, nil, err
	}
	if s.story == nil || s.story.Of != answer {
		for !s.run.LookAhead(slice) {
			if s.Newer() != nil {
				return why.Page{}, nil, view.ErrOvertaken
			}
		}
		job := story.Job{State: r.State, Rule: s.rule, Start: s.start, Run: s.run, Seek: s.seek, Bytes: s.limits.first}
		told, err := story.Tell(job, answer)
		if err != nil {
			return why.Page{}, nil, err
		}
		s.story = told
	}
	page, grid, err := s.story.Page(r.State.Why, r.State.T)
	if err != nil {
		return page, nil, err
	}
	return page, s.story.Frame(s.moment(grid), r.Aim()), nil
}
