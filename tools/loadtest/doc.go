// Package loadtest puts the real binary under load and failure, on loopback.
//
// Its tests are short under plain "go test". With -full they run at length, and
// the timed ones run too: "make load" and "make soak" do that, and want a quiet machine.
package loadtest
