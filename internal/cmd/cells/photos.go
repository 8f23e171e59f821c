package main

func cutPhotos(options) error { return nil }
