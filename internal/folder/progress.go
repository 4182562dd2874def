package folder

import (
	"context"
	"errors"
	"log/slog"
	"reflect"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// reportInterval spaces the reports of a scan, because everybody who follows the album reads a page after each.
const reportInterval = time.Second

// progress counts what a scan finds, and stores that for every node to show.
type progress struct {
	*Service
	model.FolderScan
	lease storage.FolderLease
	// hasNews says that photos may have changed since the last report.
	hasNews bool

	// before is what was stored when the scan began, and saved what is stored now.
	before, saved model.FolderScan

	reportedAt  time.Time
	hasReported bool
}

func (p *progress) begin(ctx context.Context) error {
	stored, err := p.store.Folders.Progress(ctx)
	p.before, p.saved = stored.Scan, stored.Scan
	p.FolderScan = model.FolderScan{State: model.FolderScanning, FinishedAt: stored.Scan.FinishedAt}
	if errors.Is(err, model.ErrNoAlbum) {
		return storage.ErrNoFolderLease
	}
	return err
}

func (p *progress) count(file model.FolderFile) {
	if file.Problem == "" {
		p.FilesRead++
	} else {
		p.PassOver(file.Path, file.Problem)
	}
}

// report stores the progress if it is time to. The first photos are reported at once. A scan that
// has found nothing new makes no report, so that the figures don't start from zero every minute.
func (p *progress) report(ctx context.Context) error {
	if !p.hasNews || p.hasReported && time.Since(p.reportedAt) < reportInterval {
		return ctx.Err()
	}
	return p.save(ctx)
}

func (p *progress) finish(ctx context.Context, refusal error) error {
	p.State, p.FinishedAt = model.FolderIdle, new(p.clock.Now())
	p.setProblem(refusal)
	if p.hasReported || p.hasNews {
		slog.Info("scanned the folder", "files", p.FilesFound, "unreadable", p.UnreadableCount)
	}
	return p.save(ctx)
}

// fail returns its cause. If members may be told of that, it is stored with the figures of the last scan, since the album still has those photos.
func (p *progress) fail(ctx context.Context, cause error) error {
	if model.CodeOf(cause) == model.Internal || ctx.Err() != nil {
		return cause
	}
	p.FolderScan = p.before
	p.State = model.FolderStopped
	p.setProblem(cause)
	logUnexpected(p.save(ctx))
	return cause
}

func (p *progress) setProblem(problem error) {
	if p.Problem = nil; problem == nil {
		return
	}
	if p.Problem = new(problem.Error()); p.before.Problem == nil || *p.before.Problem != *p.Problem {
		slog.Warn("can't read all of the folder", "folder", p.config.Dir, "problem", *p.Problem)
	}
}

// save wakes those who follow the album only if more than the time has changed.
func (p *progress) save(ctx context.Context) error {
	p.saved.FinishedAt = p.FinishedAt
	err := p.store.Folders.SaveProgress(ctx, p.lease, p.FolderScan, p.hasNews || !reflect.DeepEqual(p.saved, p.FolderScan))
	p.saved, p.hasNews, p.hasReported, p.reportedAt = p.FolderScan, false, true, time.Now()
	return err
}
