package model

import (
	"cmp"
	"slices"
)

// MaxUnreadableShown is how many unreadable files a scan names.
const MaxUnreadableShown = 10

// FolderState is what is being done with the folder.
type FolderState string

// The states.
const (
	FolderScanning FolderState = "SCANNING"
	FolderIdle     FolderState = "IDLE"
	FolderStopped  FolderState = "STOPPED"
)

// FolderScan is how far the scan that is under way has come, or else what the last one found.
type FolderScan struct {
	State FolderState `json:"state"`
	// FilesFound have a photo's name. FilesRead are those of them that are known to be photos.
	FilesFound int `json:"filesFound"`
	FilesRead  int `json:"filesRead"`
	// UnreadableCount counts files and folders, and Unreadable has the first few by name.
	UnreadableCount int              `json:"unreadableCount"`
	Unreadable      []UnreadableFile `json:"unreadable"`
	// FinishedAt is when a scan last went through the whole folder.
	FinishedAt *Time `json:"finishedAt"`
	// Problem says why the folder can't be read, or no more of its photos can be added.
	Problem *string `json:"problem"`
}

// UnreadableFile is a file or folder that a scan passed over.
type UnreadableFile struct {
	// Name is its path from the album's folder.
	Name  string `json:"name"`
	Cause string `json:"cause"`
}

// PassOver counts a file or folder that can't be read.
func (s *FolderScan) PassOver(path, cause string) {
	s.UnreadableCount++
	s.Unreadable = append(s.Unreadable, UnreadableFile{Name: printable(path), Cause: cause})
	slices.SortFunc(s.Unreadable, func(a, b UnreadableFile) int { return cmp.Compare(a.Name, b.Name) })
	s.Unreadable = s.Unreadable[:min(len(s.Unreadable), MaxUnreadableShown)]
}

// WithNoReader returns the scan as it stands when no node is reading the folder.
func (s FolderScan) WithNoReader() *FolderScan {
	if s.State != FolderStopped || s.Problem == nil {
		s.Problem = new("No server is reading the album's folder. One must be running with --photos.")
	}
	s.State = FolderStopped
	return &s
}

// SeenBy returns the scan for a member of the album. Only a keeper is told the names of files.
func (s FolderScan) SeenBy(viewer AlbumViewer) *FolderScan {
	if !viewer.Keeper {
		s.Unreadable = nil
	}
	return &s
}
