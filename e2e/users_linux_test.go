package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

// These tests have root and the server's user at one data folder.
const serverUID = 65534

// host is a folder that stands for a machine's root, with the program in its usr/local/bin.
type host struct {
	t    *testing.T
	root string
}

func newHost(t *testing.T) host {
	t.Helper()
	need.Root(t, "the test runs the program as another user")
	need.Programs(t, "setpriv")
	h := host{t: t, root: t.TempDir()}
	runIn(t, h.root, "sh", "-ec", `umask 022; mkdir -p usr/local/bin var/lib var/log var/backups; chmod 755 . ..; install "$0" usr/local/bin/jogak`, testkit.Binary(t))
	return h
}

// here moves the manual's paths into the host.
func (h host) here(text string) string {
	return strings.NewReplacer("/var/", h.root+"/var/", "/usr/local/", h.root+"/usr/local/").Replace(text)
}

// launch runs a command line as the server's user, with the most careless umask.
func (h host) launch(db storage.Config, line string) *testkit.Process {
	h.t.Helper()
	return testkit.LaunchCommand(h.t, slices.Concat(
		[]string{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "sh", "-c", `umask 0; exec "$@"`, "sh"},
		strings.Fields(h.here(line))), db)
}

// dataDir makes an empty folder for the server's user, which all may look into.
func (h host) dataDir() storage.Config {
	h.t.Helper()
	runIn(h.t, h.root, "install", "-d", "-m", "755", "-o", "65534", "-g", "65534", "var/lib/jogak")
	return storage.Config{DataDir: h.here("/var/lib/jogak")}
}

func (h host) serve(db storage.Config) *testkit.Process {
	h.t.Helper()
	return h.launch(db, "/usr/local/bin/jogak").Ready()
}

func ownerAndMode(t *testing.T, name string) (uint32, fs.FileMode) {
	t.Helper()
	info, err := os.Stat(name)
	testkit.Must(t, err)
	return info.Sys().(*syscall.Stat_t).Uid, info.Mode()
}

// wantPrivate wants a folder to have at least so many files, each for the server's user alone.
func wantPrivate(t *testing.T, when string, db storage.Config, least int) {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(db.DataDir, "*"))
	if err != nil || len(names) < least {
		t.Fatalf("%s, the folder has %v: %v", when, names, err)
	}
	for _, name := range names {
		if owner, mode := ownerAndMode(t, name); owner != serverUID || mode != 0o600 {
			t.Errorf("%s, %s belongs to %d with mode %v", when, filepath.Base(name), owner, mode)
		}
	}
}

func wantSignedIn(t *testing.T, c *testkit.Client, server *testkit.Process) {
	t.Helper()
	if me := c.At(server.URL).OK(`{ viewer { nickname } }`, nil); me.Str("nickname") != "Mina" {
		t.Errorf("she is %s", me)
	}
}

func TestTheManualsBackupCommandsWorkWithItsUnit(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	unit := fromTheManual(t, "/etc/systemd/system/jogak.service")
	setting := func(name string) string { return regexp.MustCompile(name + `=(.*)`).FindStringSubmatch(unit)[1] }
	// This is the database that a command without --data-dir would find.
	triedByHand := testkit.NewSQLite(t)
	testkit.SignUp(t, testkit.Start(t, triedByHand).URL, "Test")

	var server *testkit.Process
	start := func() {
		// As systemd.exec(5) says: the files change hands only if the folder itself is somebody else's.
		state := h.here("/var/lib/" + setting("StateDirectory"))
		testkit.Must(t, os.MkdirAll(state, 0o700))
		if owner, _ := ownerAndMode(t, state); owner != serverUID {
			runIn(t, state, "chown", "-R", "65534:65534", ".")
		}
		server = h.launch(storage.Config{}, setting("ExecStart")+" --https-addr 127.0.0.1:0 --http-addr 127.0.0.1:0 --open-to-all").Ready()
	}
	run := func(script string) {
		for line := range strings.Lines(script) {
			switch line {
			case "systemctl start jogak\n":
				start()
			case "systemctl stop jogak\n":
				stop(t, server)
			default:
				runInShell(t, h.here(line), h.root, triedByHand)
			}
		}
	}
	start()
	testkit.SignUp(t, server.URL, "Joon")
	run(fromTheManual(t, "Back up"))
	mina := testkit.SignUp(t, server.URL, "Mina")
	_, nightly, _ := strings.Cut(fromTheManual(t, "/etc/cron.d/jogak"), " root ")
	run(nightly)
	outputHas(t, string(readFile(t, h.here("/var/log/jogak-backup.log"))), h.here("/var/lib/jogak/jogak.db"), "2 members")
	mina.OK(`mutation { deleteAccount { userErrors { code } } }`, nil)
	run(fromTheManual(t, "Restore"))
	wantSignedIn(t, mina, server)
}

func TestWhatRootLeavesInADataFolderIsItsOwners(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	db, file := h.dataDir(), filepath.Join(t.TempDir(), "backup")
	server := h.serve(db)
	mina := testkit.SignUp(t, server.URL, "Mina")
	stop(t, server)
	succeed(t, db, "backup", file)
	wantPrivate(t, "after a backup", db, 3)

	testkit.Must(t, os.RemoveAll(db.DataDir))
	succeed(t, h.dataDir(), "restore", file)
	wantPrivate(t, "after a restore", db, 2)
	wantSignedIn(t, mina, h.serve(db))

	inHerHome := storage.Config{DataDir: filepath.Join(db.DataDir, "share", "jogak")}
	succeed(t, inHerHome, "restore", file)
	wantSignedIn(t, mina, h.serve(inHerHome))
}

func TestEveryFileInADataFolderIsPrivate(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	db := h.dataDir()
	server := h.serve(db)
	mina := testkit.SignUp(t, server.URL, "Mina")
	wantPrivate(t, "in a new folder", db, 5)

	server.Kill()
	runIn(t, db.DataDir, "sh", "-c", "chmod 644 *")
	server = h.serve(db)
	wantPrivate(t, "with files that were there", db, 5)

	// As on a share that has no modes, the server may write the files and may not change their mode.
	server.Kill()
	runIn(t, db.DataDir, "sh", "-c", "chmod 666 *; chown 0 *")
	server = h.serve(db)
	wantSignedIn(t, mina, server)
	logHas(t, server, "a file can't be made private")
}

func TestAReadOnlyFolderIsBackedUpWhole(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	db := h.dataDir()
	backUp := func(what, members string) {
		t.Helper()
		snapshot := storage.Config{DataDir: h.here("/var/lib/snapshot")}
		runIn(t, h.root, "sh", "-ec", "rm -rf $1; cp -a $0 $1; chmod -R a-w $1", db.DataDir, snapshot.DataDir)
		if backup := h.launch(snapshot, "/usr/local/bin/jogak backup -"); backup.Wait() != 0 || !strings.Contains(backup.Log(), members) {
			t.Errorf("%s, by its owner: %s", what, backup.Log())
		}
		// Root ignores modes, and a snapshot is a mount. This one lasts only as long as the command.
		backup := testkit.LaunchUnder(t, []string{"unshare", "-m", "sh", "-c", `mount -o bind,ro $0 $0 && exec "$@"`, snapshot.DataDir}, snapshot, "backup", "-")
		if backup.Wait() != 0 || !strings.Contains(backup.Log(), members) {
			t.Errorf("%s, by root: %s", what, backup.Log())
		}
	}
	if output, err := exec.Command("unshare", "-m", "true").CombinedOutput(); err != nil {
		need.Skip(t, fmt.Sprintf("a read-only mount takes a mount namespace, which can't be made here: %v %s", err, output))
	}
	server := h.serve(db)
	testkit.SignUp(t, server.URL, "Joon")
	stop(t, server)
	backUp("a server that was stopped", "1 member,")

	server = h.serve(db)
	testkit.SignUp(t, server.URL, "Mina")
	server.Kill() // So she is only in the write-ahead log.
	backUp("a server that was killed", "2 members")
	testkit.Must(t, os.Remove(filepath.Join(db.DataDir, "jogak.db-shm")))
	backUp("the same without the log's index", "2 members")
}
