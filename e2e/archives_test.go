package e2e

import (
	"archive/zip"
	"bytes"
	"debug/elf"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

// archive finds one of those that tools/jogak-release has built. The name of a test that calls it
// starts with TestArchive, by which .ci/run puts the test off until the release is built.
func archive(t *testing.T, ending string) string {
	t.Helper()
	folder := os.Getenv("JOGAK_TEST_ARCHIVES")
	if folder == "" {
		need.Skip(t, "JOGAK_TEST_ARCHIVES does not name the folder of a built release")
	}
	found, _ := filepath.Glob(filepath.Join(folder, "jogak-*-"+ending))
	if len(found) != 1 {
		t.Fatalf("the archives that end in %s are %v", ending, found)
	}
	return found[0]
}

func runIn(t *testing.T, dir string, words ...string) string {
	t.Helper()
	command := exec.Command(words[0], words[1:]...)
	command.Dir = dir
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", words, err, output)
	}
	return string(output)
}

// unpack returns the folder that a system's archive contains.
func unpack(t *testing.T, system string) string {
	t.Helper()
	packed, dir := archive(t, system+".tar.gz"), t.TempDir()
	runIn(t, dir, "tar", "-xf", packed)
	return filepath.Join(dir, strings.TrimSuffix(filepath.Base(packed), ".tar.gz"))
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	testkit.Must(t, err)
	return content
}

func TestArchivesAreWhole(t *testing.T) {
	folder := filepath.Dir(archive(t, "source.tar.gz"))
	files, err := os.ReadDir(folder)
	testkit.Must(t, err)
	if checked := runIn(t, folder, "sha256sum", "--check", "--strict", "SHA256SUMS"); strings.Count(checked, ": OK") != len(files)-1 {
		t.Errorf("of %v, these have checksums:\n%s", files, checked)
	}
}

func TestArchiveForWindowsHasTheProgramAndItsLicences(t *testing.T) {
	windows := archive(t, "windows-amd64.zip")
	zipped, err := zip.OpenReader(windows)
	testkit.Must(t, err)
	defer zipped.Close()
	names, _ := fs.Glob(zipped, "*/*")
	if folder := strings.TrimSuffix(filepath.Base(windows), ".zip") + "/"; strings.ReplaceAll(fmt.Sprint(names), folder, "") != "[LICENSE NOTICES.txt jogak.exe]" {
		t.Errorf("the archive for Windows contains %v", names)
	}
}

func TestArchivedSourceGivesTheArchivedBinary(t *testing.T) {
	released, source := unpack(t, "linux-"+runtime.GOARCH), unpack(t, "source")
	command := regexp.MustCompile(`CGO_ENABLED=0 go build .*`).Find(readFile(t, released, "NOTICES.txt"))
	runIn(t, source, "sh", "-c", string(command))
	if !bytes.Equal(readFile(t, source, "jogak"), readFile(t, released, "jogak")) {
		t.Errorf("%s builds another binary", command)
	}
}

// This needs no container engine: it runs the Dockerfile's build, and looks for what it then copies.
func TestArchivedNoticesAreInTheImageWithItsOwnDefaults(t *testing.T) {
	released, out := unpack(t, "linux-"+runtime.GOARCH), t.TempDir()
	dockerfile := strings.ReplaceAll(string(readFile(t, "..", "Dockerfile")), "/out/", out+"/")
	runIn(t, "..", "sh", "-c", regexp.MustCompile(`go run .*`).FindString(dockerfile))
	copied := regexp.MustCompile(`(?m)^COPY --from=build (\S+) /$`).FindStringSubmatch(dockerfile)
	if copied == nil {
		t.Fatal("the Dockerfile copies no folder to the image's root")
	}
	for _, name := range []string{"NOTICES.txt", "LICENSE"} {
		if !bytes.Equal(readFile(t, copied[1], name), readFile(t, released, name)) {
			t.Errorf("the image has another %s", name)
		}
	}
	help, err := exec.Command("env", "JOGAK_ADDR=", "JOGAK_DATA_DIR=", filepath.Join(copied[1], "jogak"), "--help").Output()
	testkit.Must(t, err)
	outputHas(t, string(help), `--addr="0.0.0.0:8080"`, `--data-dir="/data"`)
	runIn(t, copied[1], "tar", "-tf", filepath.Base(archive(t, "source.tar.gz")))
}

// emulated is a wrapper under which the kernel hands every program for a processor to QEMU, since the
// server starts itself again for each photo. The rule applies only in the wrapper's own namespace.
func emulated(t *testing.T, qemu string, processor elf.Machine) []string {
	t.Helper()
	need.Programs(t, qemu)
	path, err := exec.LookPath(qemu)
	testkit.Must(t, err)
	// An ELF file names its processor in the two bytes at offset 18.
	rule := fmt.Sprintf(`:%s:M:18:\x%02x\x00::%s:`, qemu, uint16(processor), path)
	const script = `mount -t binfmt_misc none "$1" && printf %s "$2" >"$1/register" && shift 2 && exec "$@"`
	return []string{"unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh", t.TempDir(), rule}
}

func TestArchivesForArmPlayEachGame(t *testing.T) {
	for _, arm := range []struct {
		system, qemu string
		processor    elf.Machine
	}{{"linux-arm64", "qemu-aarch64", elf.EM_AARCH64}, {"linux-arm", "qemu-arm", elf.EM_ARM}} {
		t.Run(arm.system, func(t *testing.T) {
			t.Parallel()
			binary := filepath.Join(unpack(t, arm.system), "jogak")
			server := testkit.LaunchCommand(t, append(emulated(t, arm.qemu, arm.processor), binary), storage.Config{DataDir: t.TempDir()}).Ready()
			playEachGame(t, server.URL)
			stop(t, server)
			logHas(t, server)
		})
	}
}

func TestInstalledProgramPlaysEachGame(t *testing.T) {
	t.Parallel()
	playEachGame(t, testkit.Start(t, storage.Config{DataDir: t.TempDir()}).URL)
}

func playEachGame(t *testing.T, url string) {
	t.Helper()
	photo := testkit.Picture(480, 360)
	table := testkit.NewTable(t, 2, 3, url).SetPhoto(photo)
	board := table.Host().Dial().Send(testkit.BoardUpdated, testkit.Vars{"room": table.ID})
	room := table.Start().Finish().Host().Room()
	if !room.Bool("result.complete") {
		t.Errorf("the round did not finish whole: %s", room)
	}
	board.AwaitBoard(testkit.BoardOf(room.List("board")))

	player := table.Host().Client
	if loose := testkit.NewJigsaw(photo, testkit.Vars{"pieces": 12}, player).Finish().Host().Table().Loose(); len(loose) > 0 {
		t.Errorf("the jigsaw still has the loose pieces %v", loose)
	}
	solo := testkit.Succeeded(t, player.Upload(`mutation($photo: Upload!) {
		startSolo(photo: $photo, rows: 2, columns: 2) { game { id } userErrors { code } } }`, nil, photo))
	winSolo(player, solo.Str("game.id"))
}
