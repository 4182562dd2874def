package server

import (
	"mime"
	"net/http"

	"github.com/jogak-game/jogak/lib/transport"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	// A piece's pixels never change under its URL, and whoever has loaded it has seen it.
	keepInBrowser = "private, max-age=3600, immutable"
	// The right to see an original can end at any moment.
	neverKeep = "no-store"
)

// imageRoutes serves the URLs that model.Links makes.
func (s *Server) imageRoutes() http.Handler {
	gallery, mux := s.services.Gallery, http.NewServeMux()
	mux.Handle("GET /images/piece/{room}/{piece}", serveImage(keepInBrowser, func(r *http.Request) ([]byte, error) {
		return s.services.Parties.PieceImage(r.Context(), r.PathValue("room"), r.PathValue("piece"))
	}))
	mux.Handle("GET /images/tile/{game}/{tile}", serveImage(keepInBrowser, func(r *http.Request) ([]byte, error) {
		return gallery.TileImage(r.Context(), r.PathValue("game"), r.PathValue("tile"))
	}))
	mux.Handle("GET /images/photo/{grant}", serveImage(neverKeep, func(r *http.Request) ([]byte, error) {
		return gallery.Original(r.Context(), r.PathValue("grant"))
	}))
	mux.Handle("GET /images/album/{grant}", serveImage(neverKeep, func(r *http.Request) ([]byte, error) {
		return s.services.Albums.Images.Signed(r.Context(), r.PathValue("grant"))
	}))
	mux.HandleFunc("GET /images/download/{grant}/{file}", func(w http.ResponseWriter, r *http.Request) {
		serveImage(neverKeep, func(r *http.Request) ([]byte, error) {
			name, jpeg, err := gallery.Download(r.Context(), r.PathValue("grant"), r.PathValue("file"))
			if err == nil {
				w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
			}
			return jpeg, err
		})(w, r)
	})
	return mux
}

func serveImage(cacheControl string, load func(*http.Request) ([]byte, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		jpeg, err := load(r)
		if model.CodeOf(err) == model.NotFound {
			err = storage.ErrNoImage
		}
		if err != nil {
			writeFailure(w, r, err)
			return
		}
		w.Header().Set("Content-Type", "image/jpeg")
		w.Header().Set("Cache-Control", cacheControl)
		transport.WriteBody(w, http.StatusOK, jpeg)
	}
}
