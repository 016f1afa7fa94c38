package golly

import (
	"bytes"
	"slices"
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

// SupportFor takes a file that [Write] or [WriteStart] gave.
func SupportFor(saved []byte) Support {
	header, rest, _ := bytes.Cut(saved, []byte("\n"))
	_, name, _ := bytes.Cut(header, []byte("rule = "))
	name, _, _ = bytes.Cut(name, []byte(":"))
	_, meeting, _ := bytes.Cut(saved, []byte(meetingLine))
	isShipped := slices.Contains(shippedNames, string(name))
	switch {
	case !isShipped && !bytes.Contains(rest, []byte("\n@RULE ")):
		return FarstepOnly
	case len(name) > maxGollyName:
		return NameTooLong
	case bytes.Contains(bytes.SplitN(meeting, []byte("\n"), 2)[0], []byte(" ")): // it orders some ants
		return OtherMeeting
	case isShipped:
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
