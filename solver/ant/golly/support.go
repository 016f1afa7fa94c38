package golly

import (
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant"
)

// Support says whether Golly can open a saved file.
type Support int

// The kinds of Support. All after ByTable need a warning.
const (
	Shipped      Support = iota // Golly comes with the rule
	ByTable                     // Golly 5 reads the table at the file's end
	NameTooLong                 // Golly cannot make a file of the rule's name
	FarstepOnly                 // Golly has too few states for the rule
	OtherMeeting                // Golly opens the file, but lacks its convention for ants that meet
)

// maxGollyName is the longest name of a rule that Golly can use. It keeps each
// table in a file NAME.rule, and file systems allow 255 bytes.
const maxGollyName = 255 - len(".rule")

// SupportFor is the Support of a file that was saved earlier.
func SupportFor(saved []byte) Support {
	file, err := Read(saved)
	if err != nil || file.Rule == nil {
		return FarstepOnly
	}
	again, _ := SaveStart(*file.Rule, file.Start) // it has been saved once
	return again.Support
}

// support is that of a file with a name for the rule.
func (s scheme) support(name string, start ant.Start) Support {
	switch {
	case s.states() > maxGollyStates:
		return FarstepOnly
	case len(name) > maxGollyName:
		return NameTooLong
	case len(start.Ants) > 1 && start.Meet != ant.Vanish:
		return OtherMeeting
	case slices.Contains(shippedNames, name):
		return Shipped
	}
	return ByTable
}

// String is what to tell whoever saved the file. It is empty for Shipped.
func (s Support) String() string {
	return [...]string{
		ByTable: "Golly does not ship this rule, so the file carries its table. Golly 5 loads that; older versions need a rule file",
		NameTooLong: "the rule's name is too long for Golly, which takes up to 250 characters. For Golly, edit a copy: " +
			"put one short name after both \"rule =\" and \"@RULE\"",
		FarstepOnly: "only Farstep can open this file: its rule needs more than the 256 states that a cell has in Golly",
		OtherMeeting: "in Golly ants that meet vanish, so there the pattern goes on differently once two of these meet. " +
			"Farstep opens it with its own convention",
	}[s]
}
