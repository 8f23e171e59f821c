// Package noambigs keeps Tesseract from building its table of look-alike letters, in a program that imports it.
//
// Tesseract sorts that table at every start, which costs more than scanning two photos, and has no setting
// against it. Only its legacy engine reads the table, and Inkdoku uses the LSTM engine. So the program defines
// the function that builds it, as an empty one, and the dynamic linker prefers that to the library's.
// Where the library is bound to its own, or the name differs, Tesseract just starts as slowly as ever.
package noambigs

import "C"
