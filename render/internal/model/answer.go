package model

import (
	"cmp"
	"strconv"

	"rivercross/internal/words"
)

// Title is the puzzle's title with its answer, unless there is a custom one.
func (s *Summary) Title() string { return s.TitleOn(s.Answer()) }

// TitleOn is Title with another subject than the answer.
func (s *Summary) TitleOn(subject string) string {
	if subject == "" {
		return cmp.Or(s.CustomTitle, s.Puzzle.Title)
	}
	return cmp.Or(s.CustomTitle, s.Words.Say(words.FigureTitle, s.Puzzle.Title, subject))
}

// Answer is the result in a few words, such as "11 crossings, 4 shortest plans"
// or "no solution"; for a user's plan it is the verdict on that plan.
func (s *Summary) Answer() string {
	switch {
	case s.NoPlan:
		return ""
	case s.Trace != nil:
		return s.Trace.Name
	case s.Given != nil:
		return s.verdict()
	case s.Least != nil:
		return s.Words.Say(words.AnswerLate, s.Names.Quantity(*s.Puzzle.Deadline))
	case !s.Solvable:
		return s.Words.Say(words.AnswerNone)
	case s.Plans == nil || s.Optimum == 0:
		return s.Names.Quantity(s.Optimum)
	}
	plans := s.Timed(words.AnswerShortest, words.AnswerFastest)
	if s.Merged { // one such path may stand for plans that are no renamings of each other
		plans = s.Timed(words.AnswerShortestPaths, words.AnswerFastestPaths)
	}
	return s.Names.Quantity(s.Optimum) + ", " + s.Words.Say(plans, s.countOfPlans())
}

// Impossible reports whether the figure is to show that there is no plan.
func (s *Summary) Impossible() bool { return !s.Solvable && !s.NoPlan }

// Timed chooses between the phrase for counted crossings and that for timed ones.
func (s *Summary) Timed(counted, timed words.Phrase) words.Phrase {
	if s.Puzzle.Timed {
		return s.Costed(timed)
	}
	return counted
}

// Costed returns a phrase that speaks of time, or its twin if the puzzle's costs are not times.
func (s *Summary) Costed(timed words.Phrase) words.Phrase {
	if s.Puzzle.Timed && !s.Puzzle.HasTimes {
		return words.OfCosts(timed)
	}
	return timed
}

// OfClasses chooses between the phrase for states and that for merged classes.
func (s *Summary) OfClasses(states, classes words.Phrase) words.Phrase {
	if s.Merged {
		return classes
	}
	return states
}

// Nodes counts states in words: "1 state", "20 states", or "20 classes" if merged.
func (s *Summary) Nodes(n int) string {
	return s.Words.Say(s.OfClasses(words.CountStates, words.CountClasses), n)
}

func (s *Summary) verdict() string {
	cost, say := s.Names.Quantity(s.Given.Cost), s.Words.Say
	switch {
	case s.Reached == 0:
		return say(words.AnswerUnsafeStart)
	case s.Given.Fault != nil:
		return say(words.AnswerFails, s.Given.Legal+1)
	case !s.Given.Complete:
		return say(words.AnswerUnfinished, cost)
	case s.Given.Cost == s.Optimum:
		return say(s.Costed(words.AnswerOptimal), cost)
	}
	return say(s.Timed(words.AnswerLonger, words.AnswerSlower), cost, s.Optimum)
}

// countOfPlans is the number in full if it is short, and else a power of ten.
func (s *Summary) countOfPlans() string {
	const mostDigits = 12
	digits := len(s.Plans.String())
	if digits <= mostDigits {
		return s.Words.Number(int(s.Plans.Int64()))
	}
	return s.Words.Say(words.AnswerPowerOfTen, strconv.Itoa(digits-1))
}
