package album_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/internal/play"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// family is an album of one member, at a node whose calendar the test sets.
type family struct {
	*testing.T
	*play.Services
	db              storage.Config
	albumID, member string
	wall            atomic.Int64
	added           int
}

func onBothEngines(t *testing.T, start string, test func(f *family)) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		t.Parallel()
		store, err := storage.Open(t.Context(), db)
		testkit.Must(t, err)
		f := &family{T: t, db: db, member: model.NewID(live.Random)}
		f.set(start)
		f.Services = play.Start(store, memory.NewBudget(memory.Host()), model.Links{}, clock.New(func() time.Time { return time.UnixMilli(f.wall.Load()) }), live.Random)
		// As when a room is open, the node's own clock takes up no step of the wall clock.
		f.Hub.Clock().Pin()
		t.Cleanup(func() { f.Close(); testkit.Must(t, store.Close()) })
		testkit.Must(t, store.Sessions.CreateGuest(t.Context(), model.Member{ID: f.member, Nickname: "Mina"}, storage.Credential{Hash: "hash", MemberID: f.member, ExpiresAt: model.Never}))
		album, err := f.Albums.Albums.Create(t.Context(), f.member, "", "America/New_York")
		testkit.Must(t, err)
		f.albumID = album.ID
		test(f)
	})
}

// set moves the wall clock to a time in UTC.
func (f *family) set(at string) {
	to, err := time.Parse("2006-01-02 15:04", at)
	testkit.Must(f, err)
	f.wall.Store(to.UnixMilli())
}

// add adds a good photo, which its caption names.
func (f *family) add(caption string, takenOn model.Date) string {
	f.added++
	return f.addFile(caption, takenOn, encoded(f, patchwork(f.added), 90))
}

// patchwork is a sharp, colourful picture that is like no other seed's.
func patchwork(seed int) image.Image {
	rng, picture := rand.New(rand.NewPCG(uint64(seed), 0)), image.NewRGBA(image.Rect(0, 0, 480, 360))
	for range 600 {
		corner := image.Pt(rng.IntN(540)-60, rng.IntN(420)-60)
		colour := color.RGBA{R: uint8(rng.IntN(256)), G: uint8(rng.IntN(256)), B: uint8(rng.IntN(256)), A: 255}
		draw.Draw(picture, image.Rectangle{Min: corner, Max: corner.Add(image.Pt(10+rng.IntN(60), 10+rng.IntN(60)))}, image.NewUniform(colour), image.Point{}, draw.Src)
	}
	return picture
}

func encoded(t testing.TB, picture image.Image, quality int) []byte {
	var file bytes.Buffer
	testkit.Must(t, jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality}))
	return file.Bytes()
}

func (f *family) addFile(caption string, takenOn model.Date, file []byte) string {
	photo, err := f.Albums.Photos.Add(f.Context(), f.albumID, f.member, bytes.NewReader(file), model.PhotoEdit{Caption: &caption, TakenOn: &takenOn})
	testkit.Must(f, err)
	return photo.ID
}

func (f *family) album() *model.AlbumView {
	album, err := f.Albums.Albums.Read(f.Context(), f.albumID, f.member)
	testkit.Must(f, err)
	return album
}

// today returns today's date and the caption of its photo.
func (f *family) today() (date, caption string) {
	album := f.album()
	day, err := f.Albums.Days.Read(f.Context(), album, album.Date)
	testkit.Must(f, err)
	return day.Date.String(), *day.AlbumPhoto.Caption
}

// nextDays returns the captions of today's photo and those of the days after it.
func (f *family) nextDays(n int) (captions []string) {
	for range n {
		_, caption := f.today()
		captions = append(captions, caption)
		f.wall.Add((24 * time.Hour).Milliseconds())
	}
	return captions
}

func (f *family) want(got, want any) {
	f.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		f.Errorf("got %v, want %v", got, want)
	}
}

func TestThisDayComesFirstThenItsWeeksThenAny(t *testing.T) {
	onBothEngines(t, "2027-01-02 17:00", func(f *family) {
		f.add("last week", 20261228)
		f.add("soon", 20150112)
		f.add("christmas", 20191225)
		f.add("this day", 20100102)
		f.add("tomorrow", 20120103)
		f.want(f.nextDays(5), []string{"this day", "tomorrow", "christmas", "soon", "last week"})
	})
}

func TestNoPhotoComesAgainUntilAllHaveBeen(t *testing.T) {
	onBothEngines(t, "2027-05-04 17:00", func(f *family) {
		for _, caption := range []string{"a", "b", "c"} {
			f.add(caption, 0)
		}
		_, err := f.Albums.Photos.Do(f.Context(), f.add("never", 20190504), f.member, model.SetNeverDaily(true))
		testkit.Must(f, err)
		days := f.nextDays(9)
		f.want(len(slices.Compact(slices.Clone(days))), len(days))
		for round := range slices.Chunk(days, 3) {
			f.want(slices.Sorted(slices.Values(round)), []string{"a", "b", "c"})
		}
	})
}

func TestAPoorPhotoWaitsWhileThereIsABetter(t *testing.T) {
	onBothEngines(t, "2027-05-04 17:00", func(f *family) {
		f.addFile("black", 20190504, encoded(f, image.NewGray(image.Rect(0, 0, 640, 480)), 90))
		f.addFile("tiny", 20190504, testkit.Picture(160, 120))
		f.addFile("original", 20180504, encoded(f, patchwork(100), 90))
		f.addFile("near copy", 20180505, encoded(f, patchwork(100), 60))
		f.add("other", 0)
		f.want(f.nextDays(5), []string{"original", "other", "near copy", "tiny", "black"})
	})
}

func TestAnAlbumOfOnePhotoHasItEveryDay(t *testing.T) {
	onBothEngines(t, "2027-05-04 17:00", func(f *family) {
		f.add("only", 0)
		f.want(strings.Join(f.nextDays(3), " "), "only only only")
	})
}

func TestEachDayHasOnePuzzleWhateverItsLengthOrZone(t *testing.T) {
	onBothEngines(t, "2027-03-13 17:00", func(f *family) {
		f.add("leap", 20200229)
		for i := range 8 {
			f.add(fmt.Sprint(i), 0)
		}
		captions := map[string]string{}
		at := func(utc, wantDate string) {
			f.Helper()
			f.set(utc)
			date, caption := f.today()
			f.want(date, wantDate)
			for otherDate, other := range captions {
				f.want(other == caption, otherDate == date)
			}
			captions[date] = caption
		}
		at("2027-11-07 04:00", "2027-11-07") // The first minute of 25 hours.
		at("2027-11-08 04:59", "2027-11-07")
		at("2028-02-29 17:00", "2028-02-29")
		at("2028-03-12 05:00", "2028-03-12") // The first minute of 23 hours.
		at("2028-03-13 03:59", "2028-03-12")
		for _, move := range [][2]string{{"Asia/Seoul", "2028-03-13"}, {"Pacific/Pago_Pago", "2028-03-12"}, {"Pacific/Kiritimati", "2028-03-13"}} {
			_, err := f.Albums.Albums.Do(f.Context(), f.albumID, f.member, model.UpdateAlbum(f.member, nil, &move[0]))
			testkit.Must(f, err)
			at("2028-03-13 03:59", move[1])
		}
	})
}

func TestAPhotoOf29FebruaryHasADayEveryYear(t *testing.T) {
	for start, want := range map[string]string{"2027-02-28 17:00": "[leap eve]", "2028-02-28 17:00": "[eve leap]"} {
		t.Run(start, func(t *testing.T) {
			onBothEngines(t, start, func(f *family) {
				f.add("leap", 20200229)
				f.add("eve", 20200227)
				f.want(f.nextDays(2), want)
			})
		})
	}
}

func TestEarlierDaysCanBeDoneAndUntouchedOnesDoNotPileUp(t *testing.T) {
	onBothEngines(t, "2027-05-01 17:00", func(f *family) {
		f.add("a", 0)
		f.add("b", 0)
		f.set("2027-05-04 17:00")
		var last string
		for _, day := range []model.Date{20270504, 20270501, 20270503} {
			state, err := f.Albums.Days.Play(f.Context(), f.albumID, f.member, &day, new(6))
			testkit.Must(f, err)
			last = state.Room.ID
		}
		rooms, err := f.Rooms.List(f.Context(), storage.RoomList{MemberID: f.member}, storage.Page{First: 10})
		testkit.Must(f, err)
		f.want(fmt.Sprint(len(rooms.Rooms), rooms.Rooms[0].Seat().ID), fmt.Sprint(1, last))

		for _, day := range []model.Date{20270430, 20270505} {
			_, err := f.Albums.Days.Play(f.Context(), f.albumID, f.member, &day, nil)
			f.want(model.CodeOf(err), model.NotFound)
		}
		var dates []model.Date
		for page := (storage.Page{First: 2}); ; {
			days, info, err := f.Albums.Days.List(f.Context(), f.album(), page)
			testkit.Must(f, err)
			for _, day := range days {
				dates = append(dates, day.Date)
			}
			if page.After = *info.EndCursor; !info.HasNextPage {
				break
			}
		}
		f.want(dates, "[2027-05-04 2027-05-03 2027-05-01]")
	})
}

func TestAFullAlbumRefusesOnlyANewPhoto(t *testing.T) {
	onBothEngines(t, "2027-05-04 17:00", func(f *family) {
		file := testkit.Picture(100, 100)
		id := f.addFile("", 0, file)
		_, err := testkit.SQL(f, f.db).ExecContext(f.Context(), "UPDATE albums SET photo_count = 100000")
		testkit.Must(f, err)
		_, err = f.Albums.Photos.Add(f.Context(), f.albumID, f.member, bytes.NewReader(testkit.Picture(101, 100)), model.PhotoEdit{})
		f.want(err, "The album has 100000 photos, which is the most. Take some out, or make another album.")
		f.want(f.addFile("", 0, file), id)
	})
}

func TestAMemberIsInAtMost50Albums(t *testing.T) {
	onBothEngines(t, "2027-05-04 17:00", func(f *family) {
		for i := 2; i <= model.MaxAlbumsPerMember+1; i++ {
			_, err := f.Albums.Albums.Create(f.Context(), f.member, "", "UTC")
			f.want(model.CodeOf(err) == model.LimitReached, i > model.MaxAlbumsPerMember)
		}
	})
}
