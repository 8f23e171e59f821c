package imagefile

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

var scanSize = image.Pt(1800, 1200)

const fillsPage = "q 300 0 0 200 0 0 cm /Scan Do Q"

func jpegPicture(jpeg []byte, size image.Point) string {
	return pdfStream(fmt.Sprintf("/Subtype /Image /Width %d /Height %d /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode", size.X, size.Y), string(jpeg))
}

// scannedPDF has one page of 300 by 200 points, with further keys, whose drawing may show a picture.
func scannedPDF(keys, drawing, picture string) []byte {
	return pdfOf(
		"<< /Type /Catalog /Pages 2 0 R >>",
		"<< /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 300 200] >>",
		"<< /Type /Page /Parent 2 0 R /Contents 4 0 R "+keys+
			" /Resources << /XObject << /Scan 5 0 R >> /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >>",
		pdfStream("", drawing),
		picture,
	)
}

func TestAScannedPageIsDecodedAsPopplerWouldDrawIt(t *testing.T) {
	needTool(t, "pdftoppm")
	picture := jpegPicture(cardJPEG(scanSize), scanSize)
	for name, c := range map[string]struct {
		keys, drawing, picture string
		want                   formatName
	}{
		"plain":        {"", fillsPage, picture, formatJPEG},
		"searchable":   {"", fillsPage + " BT 3 Tr /F 12 Tf 10 10 Td (text) Tj ET", picture, formatJPEG},
		"turned":       {"/Rotate 90", fillsPage, picture, formatJPEG},
		"turned back":  {"/Rotate 270", fillsPage, picture, formatJPEG},
		"upside down":  {"", "-300 0 0 -200 300 200 cm /Scan Do", picture, formatJPEG},
		"mirrored":     {"/Rotate 90", "300 0 0 -200 0 200 cm /Scan Do", picture, formatJPEG},
		"written over": {"", fillsPage + " BT /F 12 Tf 10 10 Td (5) Tj ET", picture, formatPDF},
		"drawn over":   {"", fillsPage + " 0 0 m 9 9 l S", picture, formatPDF},
		"cropped":      {"/CropBox [0 0 150 200]", fillsPage, picture, formatPDF},
		"negative":     {"", fillsPage, strings.Replace(picture, "/Filter", "/Decode [1 0 1 0 1 0] /Filter", 1), formatPDF},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := must(NewFile(t.Context(), scannedPDF(c.keys, c.drawing, c.picture)))
			defer file.Close()
			page := must(file.Page(t.Context(), Options{}))
			if page.format != c.want {
				t.Fatalf("it was read as a %s", page.format)
			}
			if c.want == formatPDF {
				return
			}
			drawn, _, err := file.document.(*pdfDocument).draw(t.Context(), 1)
			got := must(page.Colour(9999))
			if err != nil || got.Rect != drawn.Rect || page.Size() != drawn.Rect.Size() {
				t.Fatalf("the page is %v and its pixels %v; drawn, it is %v, %v", page.Size(), got.Rect, drawn.Rect, err)
			}
			for _, at := range []image.Point{{99, 99}, {got.Rect.Dx() - 99, 99}} {
				if a, b := got.RGBAAt(at.X, at.Y), drawn.RGBAAt(at.X, at.Y); max(a.R, b.R)-min(a.R, b.R) > 9 || max(a.G, b.G)-min(a.G, b.G) > 9 {
					t.Errorf("at %v it is %v, and drawn %v", at, a, b)
				}
			}
		})
	}
}

func TestPagesThatAreFetchedTogetherKeepTheirOwnScans(t *testing.T) {
	needTool(t, "pdftoppm")
	const pages, drawnOver = 6, 4
	sizeOn := func(page int) image.Point { return image.Pt(1200+3*page, 800+2*page) }
	objects, kids := []string{"<< /Type /Catalog /Pages 2 0 R >>", ""}, ""
	for page := 1; page <= pages; page++ {
		drawing := fillsPage
		if page == drawnOver {
			drawing += " 0 0 m 9 9 l S"
		}
		kids += fmt.Sprint(3*page, " 0 R ")
		objects = append(objects,
			fmt.Sprintf("<< /Type /Page /Parent 2 0 R /Contents %d 0 R /Resources << /XObject << /Scan %d 0 R >> >> >>", 3*page+1, 3*page+2),
			pdfStream("", drawing), jpegPicture(cardJPEG(sizeOn(page)), sizeOn(page)))
	}
	objects[1] = fmt.Sprintf("<< /Type /Pages /Kids [%s] /Count %d /MediaBox [0 0 300 200] >>", kids, pages)
	file := must(NewFile(t.Context(), pdfOf(objects...)))
	defer file.Close()
	for _, number := range []int{1, 2, 6, 4, 3, 5, 1} {
		want := sizeOn(number)
		if number == drawnOver {
			want = image.Pt(pdfSide, pdfSide*2/3)
		}
		if got := must(file.Page(t.Context(), Options{Page: number})).stored; got != want {
			t.Errorf("page %d is %v, want %v", number, got, want)
		}
		if fetched := len(file.document.(*pdfDocument).scripts.pages); number == 2 && fetched != pages-2 {
			t.Errorf("%d pages were fetched with the second", fetched)
		}
	}
}

func TestPagesThatShareOnePictureAreNotFetchedTogether(t *testing.T) {
	needTool(t, "pdftoppm")
	const pages = 300
	padded := slices.Concat(cardJPEG(scanSize), make([]byte, 1<<20))
	objects, kids := []string{"<< /Type /Catalog /Pages 2 0 R >>", "", pdfStream("", fillsPage), jpegPicture(padded, scanSize)}, ""
	for range pages {
		objects = append(objects, "<< /Type /Page /Parent 2 0 R /Contents 3 0 R /Resources << /XObject << /Scan 4 0 R >> >> >>")
		kids += fmt.Sprint(len(objects), " 0 R ")
	}
	objects[1] = fmt.Sprintf("<< /Type /Pages /Kids [%s] /Count %d /MediaBox [0 0 300 200] >>", kids, pages)
	file := must(NewFile(t.Context(), pdfOf(objects...)))
	defer file.Close()
	for number := 1; number <= 3; number++ {
		page := must(file.Page(t.Context(), Options{Page: number}))
		if held := len(file.document.(*pdfDocument).scripts.pages); page.format != formatJPEG || held > 0 {
			t.Errorf("page %d was read as a %s, and %d more are held", number, page.format, held)
		}
	}
}

func TestAPageWhosePictureDoesNotFitIsTooLarge(t *testing.T) {
	needTool(t, "pdftoppm")
	huge := image.Pt(16000, 16000)
	for _, picture := range []string{
		jpegPicture(blankJPEG(huge, true), huge),
		strings.Replace(jpegPicture(nil, image.Pt(7016, 9921)), "DCT", "JPX", 1),
	} {
		_, err := read(t.Context(), scannedPDF("", "100 0 0 100 0 0 cm /Scan Do", picture))
		requireRefusal(t, err, ErrTooLarge, "640 MiB to draw")
	}
}

func TestOnlyAnnotatedPagesAreDrawnTwice(t *testing.T) {
	needTool(t, "pdftoppm")
	picture := jpegPicture(cardJPEG(scanSize), scanSize)
	inked := must(read(t.Context(), scannedPDF("/Annots [<< /Subtype /Ink /Rect [0 0 300 200] /C [0 0 0] /InkList [[210 10 290 10]] >>]", fillsPage, picture)))
	requireCard(t, inked.Bare(), color.GrayModel)
	if with, without := must(inked.Grey(pdfSide)).GrayAt(2000, 1520), inked.Bare().GrayAt(2000, 1520); with.Y > 50 || without.Y < 200 {
		t.Errorf("the stroke is %v, and the bare page %v", with, without)
	}

	packed := func(objects string) string {
		var out bytes.Buffer
		packer := zlib.NewWriter(&out)
		must(packer.Write([]byte(strings.Repeat(objects, 9))))
		must(0, packer.Close())
		return pdfStream("/Type /ObjStm /Filter /FlateDecode", out.String())
	}
	for want, objects := range map[bool][]string{
		false: {"<< /Subtype /Link >>", packed("<< /Subtype /Link >>")},
		true:  {"<< /Subtype/Widget >>", packed("<< /Subtype /FreeText >>"), pdfStream("/Type /ObjStm", "encrypted")},
	} {
		for _, object := range objects {
			data := pdfOf(packed("<< /Type /Page >>"), object)
			if got := must(hintsOf(t.Context(), input{data: data, size: int64(len(data))})); got.annotated != want {
				t.Errorf("%q: annotated is %v", object, got.annotated)
			}
		}
	}
}
