package main

import "os"

// hold has nothing to do on Windows, which removes no file that is open.
func hold(*os.File) (release func()) { return func() {} }

func removeUnlessHeld(name string) { _ = os.Remove(name) }
