package raster

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/adler32"
	"hash/crc32"
	"image"
	"io"
	"math"
	"runtime"
	"sync"
)

// BandRows is fixed, so that the bytes do not depend on the number of cores.
const BandRows = 64

const maxWorkers = 8

// A Piece is one band's rows, compressed so that pieces can be joined.
type Piece struct {
	deflated bytes.Buffer
	length   int    // before compression
	checksum uint32 // Adler-32, before compression
}

// Paint makes those of a picture's pieces that are nil. It calls draw for each,
// from several goroutines.
func Paint(size image.Point, pieces []*Piece, draw func(index int, band *Band)) {
	missing := make(chan int, len(pieces))
	for i, piece := range pieces {
		if piece == nil {
			missing <- i
		}
	}
	close(missing)
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), maxWorkers, len(missing)) {
		workers.Go(func() {
			band := newBand(size.X)
			compressor, _ := flate.NewWriter(nil, flate.BestSpeed) // fails only on a bad level
			for i := range missing {
				band.reset(image.Rect(0, i*BandRows, size.X, min((i+1)*BandRows, size.Y)))
				draw(i, band)
				pieces[i] = new(Piece)
				pieces[i].compress(band, compressor)
			}
		})
	}
	workers.Wait()
}

// compress stores the band's rows unfiltered: flat colours compress well as they are.
func (p *Piece) compress(band *Band, compressor *flate.Writer) {
	compressor.Reset(&p.deflated)
	checksum := adler32.New()
	both := io.MultiWriter(compressor, checksum) // neither can fail
	noFilter := []byte{0}
	for y := range band.bounds.Dy() {
		_, _ = both.Write(noFilter)
		_, _ = both.Write(band.row(y))
		p.length += 1 + len(band.row(y))
	}
	_ = compressor.Flush()
	p.checksum = checksum.Sum32()
}

// extendAdler returns the checksum of some bytes followed by the piece's.
func (p *Piece) extendAdler(sum uint32) uint32 {
	const modulus = 65521
	low, high := uint64(sum&0xffff)+modulus-1, uint64(sum>>16)
	high = (high + uint64(p.checksum>>16) + uint64(p.length)*low) % modulus
	low = (low + uint64(p.checksum&0xffff)) % modulus
	return uint32(high<<16 | low)
}

// WritePNG joins the pieces into a file.
func WritePNG(w io.Writer, size image.Point, dpi float64, pieces []*Piece) error {
	const (
		signature  = "\x89PNG\r\n\x1a\n"
		rgb8       = "\x08\x02\x00\x00\x00" // bit depth, colour type, and the default methods
		zlibHeader = "\x78\x01"
		lastBlock  = "\x03\x00" // an empty deflate block that ends the stream
		metres     = 1
	)
	out := bufio.NewWriter(w) // keeps the first error for Flush
	put := binary.BigEndian.AppendUint32
	chunk := func(kind string, data []byte) {
		body := append([]byte(kind), data...)
		_, _ = out.Write(put(nil, uint32(len(data))))
		_, _ = out.Write(put(body, crc32.ChecksumIEEE(body)))
	}
	_, _ = out.WriteString(signature)
	chunk("IHDR", append(put(put(nil, uint32(size.X)), uint32(size.Y)), rgb8...))
	perMetre := uint32(math.Round(dpi / 0.0254))
	chunk("pHYs", append(put(put(nil, perMetre), perMetre), metres))
	chunk("IDAT", []byte(zlibHeader))
	checksum := adler32.Checksum(nil)
	for i := range pieces {
		chunk("IDAT", pieces[i].deflated.Bytes())
		checksum = pieces[i].extendAdler(checksum)
	}
	chunk("IDAT", put([]byte(lastBlock), checksum))
	chunk("IEND", nil)
	return out.Flush()
}
