package engine

import "os"

// unlockedVFS is SQLite's layer over the system's files, less the locks.
const unlockedVFS = "win32-none"

// handOverFromRoot has nothing to do on Windows, where a new file inherits its folder's permissions.
func handOverFromRoot(*os.Root, string) error { return nil }
