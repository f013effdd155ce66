package sample

import "regexp"

// feetWords matches a figure with a foot mark, and the names of imperial measures. "The foot of a wall" is neither.
var feetWords = regexp.MustCompile(
	`(?i).{0,40}(\d'([^s]|$)|\b(ft|feet|inch|inches)\b|\b(a|each|per|\d) foot\b).{0,40}`)

// StrayFeet returns the passages of a text that give a length in feet, which a metric design should not show.
func StrayFeet(text string) []string { return feetWords.FindAllString(text, -1) }
