package solve

import (
	"fmt"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/solver/ant/golly"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

// mostDigits caps a CSV file of very long numbers at about 60 MB.
const mostDigits = 20_000_000

// csv has nothing but digits below its header, so nothing needs quoting.
func (s *server) csv() (message.Reply, error) {
	r := s.request
	most := min(message.MostRows, int64(mostDigits/(max(r.To.BitLen(), r.State.N.BitLen())*31/100+1)))
	span := plus(minus(r.To, r.From), 1)
	if span.Cmp(big.NewInt(most)) > 0 {
		return message.Reply{}, fmt.Errorf("that range has %s rows, and the limit for numbers of this length is %s", display.Name(span), display.Int(most))
	}
	header, rowsFrom, err := s.csvSource()
	if err != nil {
		return message.Reply{}, err
	}
	data := []byte(header + "\n")
	for done, rows := int64(0), span.Int64(); done < rows; {
		batch, err := rowsFrom(plus(r.From, done), rows-done)
		if err != nil {
			return message.Reply{}, err
		}
		for _, cells := range batch {
			data = plus(r.From, done).Append(data, 10)
			for _, cell := range cells {
				if data = append(data, ','); cell != nil {
					data = cell.Append(data, 10)
				}
			}
			data, done = append(data, '\n'), done+1
		}
		if s.overtaken() {
			return message.Reply{}, errOvertaken
		}
		s.report(func() message.Reply {
			share := float64(done) / float64(rows)
			return message.Reply{Share: share, Status: fmt.Sprintf("Row %s, %s", display.Int(done), timeLeft(time.Since(s.began), share))}
		})
	}
	return message.Reply{Data: data}, nil
}

// A rowSource gives at least one row and at most so many, each without its first column.
type rowSource func(first *big.Int, most int64) ([][]*big.Int, error)

func (s *server) csvSource() (header string, rows rowSource, err error) {
	if s.request.Want == message.CountCSV {
		_, err = s.antJob()
		return "step,count", func(step *big.Int, _ int64) ([][]*big.Int, error) {
			grid, err := s.seek(step, func() { s.report(s.antProgress) })
			if err != nil {
				return nil, err
			}
			return [][]*big.Int{{grid.Count}}, nil
		}, err
	}
	j, err := s.elfJob()
	if s.request.Want == message.WinnersCSV {
		return "n,winner", func(n *big.Int, _ int64) ([][]*big.Int, error) {
			winner, err := s.winner(n)
			return [][]*big.Int{{winner}}, err
		}, err
	}
	return "turn,leaver,taker", func(turn *big.Int, most int64) (rows [][]*big.Int, err error) {
		turns, err := j.game.Order(turn, int(min(most, 200)))
		for _, t := range turns {
			rows = append(rows, []*big.Int{t.Leaver, t.Taker})
		}
		return rows, err
	}, err
}

func (s *server) saveRLE() (reply message.Reply, err error) {
	j, err := s.antJob()
	if err != nil {
		return reply, err
	}
	var shipped bool
	if s.request.Want == message.StartFile {
		reply.Data, shipped, err = golly.WriteStart(j.rule, j.start)
	} else {
		grid, failure := s.seek(s.request.State.T, func() { s.report(s.antProgress) })
		if failure != nil {
			return reply, failure
		}
		reply.Data, shipped, err = golly.Write(j.rule, grid)
	}
	if !shipped {
		reply.Status = "It reopens here. Golly does not ship this rule, and needs a rule file to run it."
	}
	return reply, err
}

func openRLE(data []byte) (message.Reply, error) {
	file, err := golly.Read(data)
	reply := message.Reply{Start: link.Pack(file.Start)}
	if file.Rule != nil {
		reply.Rule = file.Rule.String()
	}
	return reply, err
}
