package main

import "os"

// lockFile has nothing to do on Windows, which removes no file that is open.
func lockFile(*os.File) (release func()) { return func() {} }

func removeUnlessHeld(name string) { _ = os.Remove(name) }
