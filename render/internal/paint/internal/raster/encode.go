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
	"sync/atomic"
)

const (
	bandRows   = 64 // fixed, so that the bytes do not depend on the number of cores
	maxWorkers = 8
)

// A piece is one band's rows, compressed so that pieces can be joined.
type piece struct {
	deflated bytes.Buffer
	length   int    // before compression
	checksum uint32 // Adler-32, before compression
}

// Encode writes a PNG whose rows are painted by draw, which is called once for
// each band, from several goroutines.
func Encode(w io.Writer, size image.Point, dpi float64, draw func(*Band)) error {
	pieces := make([]piece, (size.Y+bandRows-1)/bandRows)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), maxWorkers, len(pieces)) {
		workers.Go(func() {
			band := newBand(size.X, bandRows)
			compressor, _ := flate.NewWriter(nil, flate.BestSpeed) // fails only on a bad level
			for i := int(next.Add(1)) - 1; i < len(pieces); i = int(next.Add(1)) - 1 {
				band.reset(image.Rect(0, i*bandRows, size.X, min((i+1)*bandRows, size.Y)))
				draw(band)
				pieces[i].compress(band, compressor)
			}
		})
	}
	workers.Wait()
	return writeFile(w, size, dpi, pieces)
}

// compress stores the band's rows unfiltered: flat colours compress well as they are.
func (p *piece) compress(band *Band, compressor *flate.Writer) {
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
func (p *piece) extendAdler(sum uint32) uint32 {
	const modulus = 65521
	low, high := uint64(sum&0xffff)+modulus-1, uint64(sum>>16)
	high = (high + uint64(p.checksum>>16) + uint64(p.length)*low) % modulus
	low = (low + uint64(p.checksum&0xffff)) % modulus
	return uint32(high<<16 | low)
}

func writeFile(w io.Writer, size image.Point, dpi float64, pieces []piece) error {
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
