package cli

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rivercross/graph"
	"rivercross/internal/outfile"
	"rivercross/internal/words"
	"rivercross/render"
)

// writeFrames writes a numbered file for each frame, all of them or none, and
// then clears away the frames that an earlier run left beside them.
func (c *call) writeFrames(ctx context.Context, g *graph.Graph) error {
	batch := outfile.Batch{Inputs: c.inputs}
	defer batch.Discard()
	var paths []string
	err := render.DrawFrames(ctx, g, c.flags.Format, c.flags.Render, func(index, total int, write func(io.Writer) error) error {
		var picture bytes.Buffer
		if err := write(&picture); err != nil {
			return err
		}
		paths = append(paths, render.FrameName(c.flags.OutputPath, index, total))
		return batch.Write(paths[index], func(w *bufio.Writer) error {
			_, err := w.Write(stamped(paths[index], picture.Bytes()))
			return err
		})
	})
	if err == nil {
		err = batch.Commit()
	}
	if err != nil || len(paths) == 0 {
		return err
	}
	c.note("wrote the frames %s to %s", paths[0], paths[len(paths)-1])
	c.clearOldFrames(paths)
	return nil
}

// clearOldFrames removes the other files that are numbered like fresh, if we
// wrote them and nobody has changed them. It names those that it leaves.
func (c *call) clearOldFrames(fresh []string) {
	folder, name := filepath.Split(c.flags.OutputPath)
	extension := filepath.Ext(name)
	entries, _ := os.ReadDir(folder + ".") // in a folder that cannot be listed, no pattern finds them either
	removed, left := 0, []string{}
	for _, entry := range entries {
		rest, hasStem := strings.CutPrefix(entry.Name(), strings.TrimSuffix(name, extension)+"-")
		number, hasExtension := strings.CutSuffix(rest, extension)
		switch path := folder + entry.Name(); {
		case !hasStem || !hasExtension || number == "" || strings.Trim(number, "0123456789") != "" || slices.Contains(fresh, path):
		case isUntouched(path, entry) && os.Remove(path) == nil:
			removed++
		default:
			left = append(left, path)
		}
	}
	if removed > 0 {
		c.note("removed %s of an earlier run", words.English.Count(removed, "frame", "frames"))
	}
	if len(left) > 0 {
		c.note("left alone, though no part of this run: %s", strings.Join(left, ", "))
	}
}

// isUntouched reports whether a file is a frame just as we wrote it. One that
// was made read-only is still wanted.
func isUntouched(path string, entry os.DirEntry) bool {
	const largestFrame = 1 << 30
	info, err := entry.Info()
	if err != nil || !info.Mode().IsRegular() || info.Mode()&0o200 == 0 || info.Size() > largestFrame {
		return false
	}
	file, err := os.ReadFile(path)
	at := stampOffset(file) - len(stamp(path, file[:min(len(file), len(pngSignature))]))
	if err != nil || at < 0 {
		return false
	}
	picture := slices.Concat(file[:at], file[stampOffset(file):])
	return bytes.Equal(stamped(path, picture), file)
}

const pngSignature = "\x89PNG"

// stamped returns an SVG or a PNG with its stamp in it.
func stamped(path string, picture []byte) []byte {
	at := stampOffset(picture)
	return slices.Concat(picture[:at], stamp(path, picture), picture[at:])
}

// stampOffset is the end of an SVG, or the start of a PNG's closing chunk.
func stampOffset(picture []byte) int {
	const closingChunk = 12
	if bytes.HasPrefix(picture, []byte(pngSignature)) {
		return max(0, len(picture)-closingChunk)
	}
	return len(picture)
}

// stamp is a comment with a checksum of a picture and of its file's name, so
// that a copy under another number does not count as ours.
func stamp(path string, picture []byte) []byte {
	sum := sha256.New()
	sum.Write([]byte(filepath.Base(path) + "\x00"))
	sum.Write(picture)
	text := fmt.Sprintf("rivercross frame %.16x", sum.Sum(nil))
	if !bytes.HasPrefix(picture, []byte(pngSignature)) {
		return []byte("<!-- " + text + " -->\n")
	}
	const kind = "tEXt"
	chunk := []byte(kind + "Comment\x00" + text)
	length := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len(kind)))
	return binary.BigEndian.AppendUint32(append(length, chunk...), crc32.ChecksumIEEE(chunk))
}
