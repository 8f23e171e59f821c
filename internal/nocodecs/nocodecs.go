// Package nocodecs keeps OpenCV's imgcodecs out of a program that imports it.
//
// gocv always refers to that library, which Inkdoku never calls, and on Debian it loads some ninety others,
// GDAL among them, at every start. With these few functions defined here, the linker leaves it out.
// Only a main package may import this one: gocv's IMRead, IMDecode and their kin then fail in the whole program.
package nocodecs

// #cgo pkg-config: opencv4
// #cgo CXXFLAGS: --std=c++11
import "C"
