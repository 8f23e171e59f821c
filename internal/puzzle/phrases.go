package puzzle

// Words is how pages state a rule, in English, German, French, Spanish and Dutch. Package wording looks for them.
type Words struct {
	// Names are phrases with commas between them, in lower case and without accents. Spaces in one do not count,
	// and a closing '*' stands for any ending.
	Names string

	// Descriptions each list the terms that one sentence must hold, in any order and any of the languages.
	// "a|b" is either term, and "-a" must be absent. The terms are those of wording's vocabulary.
	Descriptions []string
}

// worded returns the words of a rule.
func worded(names string, descriptions ...string) Words { return Words{names, descriptions} }
