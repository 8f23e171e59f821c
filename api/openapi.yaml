openapi: 3.0.3
info:
  title: Inkdoku
  version: "1"
  license: {name: MIT}
  description: |
    Inkdoku reads a photo of a paper sudoku, solves it under the rules that it shows or that you choose, checks any
    handwritten answers, and draws the result on the photo. Typed puzzles get the same answers.

    A puzzle without a solution is an answer, not an error: it comes back with 200, its reading and
    its conflicts. Errors are `application/problem+json`, with a stable `code` and a `detail` that
    says what to do.

    Names and meanings are final, but fields may be added and enumerations may grow: ignore fields
    that you do not know, and have a fallback for values. Nothing is ever `null`, and lists are
    present even when empty.
servers:
  - url: /
tags:
  - {name: Photos, description: "Read, solve and check a puzzle in a photo."}
  - {name: Typed puzzles, description: "The same answers for a grid that you already have."}
  - {name: Operations, description: "For probes, monitoring and people. These never need a key."}
security:
  - {}
  - key: []

paths:
  /v1/scan:
    post:
      operationId: scan
      tags: [Photos]
      summary: Read a photo
      description: |
        Send the photo as the raw body, as a multipart part (named `image`, or else the only file), or
        as base64 in JSON. Its bytes decide its format, never its name or content type: JPEG, PNG,
        WebP, HEIC, AVIF, TIFF, BMP, GIF, or a page of a PDF. Options come as query parameters,
        form fields or JSON fields; the body wins. Without `rules`, the variant is recognised from the page.

        When `review` lists cells, show them to the user, and send the photo again with their
        corrections in `givens` or `entries`. Nothing is stored between requests.

        With `Accept: image/jpeg` or `image/png`, the body of the answer is the overlay itself. With
        `Accept: application/x-ndjson` it is a line for each page of the file, from `page` on, sent as it is read.
      parameters:
        - $ref: "#/components/parameters/RulesOption"
        - $ref: "#/components/parameters/OverlayOption"
        - $ref: "#/components/parameters/OverlaySizeOption"
        - $ref: "#/components/parameters/OverlayViewOption"
        - $ref: "#/components/parameters/CaptionOption"
        - $ref: "#/components/parameters/SpoilersOption"
        - $ref: "#/components/parameters/HintOption"
        - $ref: "#/components/parameters/HintLevelOption"
        - $ref: "#/components/parameters/HintStepOption"
        - $ref: "#/components/parameters/OcrOption"
        - $ref: "#/components/parameters/CorrectedGivensOption"
        - $ref: "#/components/parameters/CorrectedEntriesOption"
        - $ref: "#/components/parameters/FilledOption"
        - $ref: "#/components/parameters/NotesOption"
        - $ref: "#/components/parameters/CaptionsOption"
        - $ref: "#/components/parameters/ExpectOption"
        - $ref: "#/components/parameters/PageOption"
        - $ref: "#/components/parameters/PuzzleOption"
        - $ref: "#/components/parameters/BoxOption"
        - $ref: "#/components/parameters/RegionsOption"
        - $ref: "#/components/parameters/CagesOption"
        - $ref: "#/components/parameters/CluesOption"
        - $ref: "#/components/parameters/SymbolsOption"
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {$ref: "#/components/schemas/ScanForm"}
          application/octet-stream:
            schema: {type: string, format: binary}
          image/*:
            schema: {type: string, format: binary}
          application/pdf:
            schema: {type: string, format: binary}
          application/json:
            schema: {$ref: "#/components/schemas/ScanRequest"}
            examples:
              small:
                summary: A 4x4 puzzle in a tiny PNG
                value:
                  overlay: none
                  image: "iVBORw0KGgoAAAANSUhEUgAAAPAAAADwAQMAAAAEm3vRAAAABlBMVEX///8AAABVwtN+AAABWUlEQVR42uzXMY6DMBAF0CAXdOECEdkrbD8iV+EIlBSW4GAUOYqPQOnCilfahonG+1nkZFmkmSaRn6KYsTP6OWlpHaVM/KHuf8DfL8WYfq+8wpWDPHjMAXJr8dYazPWOvLI1wtxjxk0tZsgGn1g54vPG16HOYsJsszg+3sg6HbawDuz/yO2yVDnBJVsavOAb5wC5tYI/+fc1ggvO9Y68sjXC3GP2kIsZsnGQyxFydYJcZzFhtpv5Gpel+JB3LY4ZrNPh5QNbx/2OzJLm1UlmCfvmMQfJLL5/kAyiIRGIf81mSqRtllOnxEOynEqQz5RI28vShRJxmuVUxtVdcM9ZfrpjbGTPHSX6z4JoHFHXnrjeyk//S97KDeTOQh485hn+SoxOB83nB2fCbLM4QC6y2EyQS8wVfu4z5gtmwtxj7jA7zJGF0pfz2m05Lut02D2fa2kdoL4CAAD//8L9SfBY4tL9AAAAAElFTkSuQmCC"
      responses:
        "200":
          description: What the photo holds, or the overlay if `Accept` asks for a picture.
          headers:
            Puzzle-Status:
              description: The `status` of the first puzzle, or of the one chosen with `puzzle`. Lines of pages come without it.
              schema: {$ref: "#/components/schemas/Status"}
            Puzzle-Verdict:
              description: That puzzle's `check.verdict`, where it has a `check`.
              schema: {$ref: "#/components/schemas/Verdict"}
            Puzzle-Review:
              description: The number of cells in that puzzle's `review`.
              schema: {type: integer, minimum: 0}
            Puzzle-Warnings: {$ref: "#/components/headers/Puzzle-Warnings"}
            Server-Timing: {$ref: "#/components/headers/Server-Timing"}
            X-Request-Id: {$ref: "#/components/headers/X-Request-Id"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Scan"}
              example:
                image: {width: 3024, height: 4032}
                page: 1
                pages: 1
                puzzles:
                  - position: 1
                    size: 4
                    digits: 4
                    symbols: 1-G
                    box: {rows: 2, columns: 2}
                    rules: [classic]
                    cages: []
                    clues: []
                    shapes: []
                    answer_key: false
                    corners: [[412, 880], [2610, 902], [2655, 3120], [390, 3098]]
                    givens: ".2..1.2..4.3..4."
                    entries: "3..............."
                    review: []
                    cells: # one of the sixteen
                      - cell: r1c1
                        digit: 3
                        kind: handwritten
                        confidence: 0.991
                        tesseract: 3
                        alternatives: [{digit: 2, confidence: 0.008}]
                        repaired: false
                        corners: [[412, 880], [961, 885], [960, 1440], [406, 1434]]
                    status: solved
                    solution: "4231132424133142"
                    conflicts: []
                    suggested_rules: []
                    check:
                      verdict: mistakes
                      mistakes: [{cell: r1c1, written: 3, expected: 4}]
                      ruled_out: []
                      conflicts: []
                warnings: [{code: blurry, detail: "The photo is blurred. Hold the phone still, a little further away."}]
                overlay: "data:image/jpeg;base64,/9j/4AAQ..."
            application/x-ndjson:
              # A line is a PageLine. As the schema, that union would become the type of every scan in generated clients.
              schema: {$ref: "#/components/schemas/Scan"}
            image/jpeg:
              schema: {type: string, format: binary}
            image/png:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/BadUpload"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedUpload"}
        "422": {$ref: "#/components/responses/NoGrid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/BusyOrTimeout"}
        default: {$ref: "#/components/responses/OtherError"}

  /v1/locate:
    post:
      operationId: locate
      tags: [Photos]
      summary: Find the grids in a camera frame
      description: |
        Guides the camera before the shot, and reads no digit. Send a small frame, about 640 pixels long, in
        any of the ways that `/v1/scan` takes a photo, and the next one when the answer has come. A frame
        without a grid is an answer too. Frames have a short queue of their own: on `busy`, send a newer one.
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {$ref: "#/components/schemas/LocateForm"}
          application/octet-stream:
            schema: {type: string, format: binary}
          image/*:
            schema: {type: string, format: binary}
          application/json:
            schema: {$ref: "#/components/schemas/LocateRequest"}
      responses:
        "200":
          description: Where the grids are, and whether a photo taken now is worth scanning.
          headers: &timed
            Server-Timing: {$ref: "#/components/headers/Server-Timing"}
            X-Request-Id: {$ref: "#/components/headers/X-Request-Id"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Location"}
              example:
                image: {width: 480, height: 640}
                grids: [{corners: [[190, 260], [292, 262], [290, 365], [188, 362]], size: 9}]
                ready: false
                reason: small
                detail: The puzzle is small in the picture. Move closer.
        "400": {$ref: "#/components/responses/BadUpload"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedUpload"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/BusyOrTimeout"}
        default: {$ref: "#/components/responses/OtherError"}

  /v1/solve:
    post:
      operationId: solve
      tags: [Typed puzzles]
      summary: Solve a puzzle
      description: |
        Finds up to `limit` solutions. Like every typed route, it takes JSON, such as a scanned
        puzzle as it came; or a `text/plain` file of one
        puzzle, with the options in the query.
      parameters:
        - $ref: "#/components/parameters/RulesOption"
        - $ref: "#/components/parameters/LimitOption"
        - $ref: "#/components/parameters/EntriesOption"
        - $ref: "#/components/parameters/NotesOption"
        - $ref: "#/components/parameters/BoxOption"
        - $ref: "#/components/parameters/RegionsOption"
        - $ref: "#/components/parameters/CagesOption"
        - $ref: "#/components/parameters/CluesOption"
        - $ref: "#/components/parameters/SymbolsOption"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SolveRequest"}
            examples:
              classic:
                summary: A newspaper puzzle
                value: {givens: "..58.7..1784.......29..6.....19...82..6...7..29...84.....2..35.......9689..3.41.."}
              rows:
                summary: Rows of numbers, with several solutions
                value: {givens: [[0, 2, 0, 0], [1, 0, 0, 0], [0, 0, 0, 3], [0, 0, 0, 0]], limit: 10}
              killer:
                summary: A killer
                value:
                  givens: "....1.2..4......"
                  rules: [killer]
                  cages: [{sum: 6, cells: [r1c1, r1c2]}, {sum: 6, cells: [r4c3, r4c4]}, {sum: 4, cells: [r3c3, r3c4]}, {sum: 5, cells: [r1c4, r2c4]}]
          text/plain: &puzzleFile
            schema: {$ref: "#/components/schemas/PuzzleFile"}
            example: |
              . 2 . .
              1 . 2 .
              . 4 . 3
              . . 4 .
      responses:
        "200":
          description: The status, and the solutions that were found.
          headers: *timed
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Solutions"}
              example:
                status: solved
                solution: "365897241784132596129456873571943682846521739293678415617289354432715968958364127"
                conflicts: []
                solutions: ["365897241784132596129456873571943682846521739293678415617289354432715968958364127"]
                count: 1
                exhaustive: true
                suggested_rules: []
                link: "https://www.f-puzzles.com/?load=N4IgzglgXgpi..."
                pad_link: "https://sudokupad.app/fpuzzlesN4IgzglgXgpi..."
                warnings: []
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/OtherError"}

  /v1/validate:
    post:
      operationId: validate
      tags: [Typed puzzles]
      summary: Find the rules that a grid breaks
      description: Names every conflict among the givens, without searching for a solution.
      parameters:
        - $ref: "#/components/parameters/RulesOption"
        - $ref: "#/components/parameters/BoxOption"
        - $ref: "#/components/parameters/RegionsOption"
        - $ref: "#/components/parameters/CagesOption"
        - $ref: "#/components/parameters/CluesOption"
        - $ref: "#/components/parameters/SymbolsOption"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ValidateRequest"}
            examples:
              knight:
                summary: Two 1s a knight's move apart
                value: {givens: "1.....1.........", rules: [no-horse]}
          text/plain: *puzzleFile
      responses:
        "200":
          description: The conflicts, if any.
          headers: *timed
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Validation"}
              example:
                valid: false
                complete: false
                conflicts: [{rule: anti-knight, digit: 1, cells: [r1c1, r2c3]}]
                shapes: []
                warnings: []
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/OtherError"}

  /v1/check:
    post:
      operationId: check
      tags: [Typed puzzles]
      summary: Check a person's entries
      description: Lists every entry that differs from the solution, even one that clashes with nothing yet.
      parameters:
        - $ref: "#/components/parameters/RulesOption"
        - $ref: "#/components/parameters/EntriesOption"
        - $ref: "#/components/parameters/NotesOption"
        - $ref: "#/components/parameters/ReviewOption"
        - $ref: "#/components/parameters/DoubtsOption"
        - $ref: "#/components/parameters/WarningsOption"
        - $ref: "#/components/parameters/ByHandOption"
        - $ref: "#/components/parameters/SpoilersOption"
        - $ref: "#/components/parameters/BoxOption"
        - $ref: "#/components/parameters/RegionsOption"
        - $ref: "#/components/parameters/CagesOption"
        - $ref: "#/components/parameters/CluesOption"
        - $ref: "#/components/parameters/SymbolsOption"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            examples:
              mistake:
                summary: A wrong digit that clashes with nothing
                value: {givens: ".2..1.2..4.3..4.", entries: "3..............."}
          text/plain: {schema: {$ref: "#/components/schemas/PuzzleFile"}}
      responses:
        "200":
          description: The verdict.
          headers: *timed
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TypedCheck"}
              example:
                status: solved
                verdict: mistakes
                mistakes: [{cell: r1c1, written: 3, expected: 4}]
                ruled_out: []
                conflicts: []
                warnings: []
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/OtherError"}

  /v1/explain:
    post:
      operationId: explain
      tags: [Typed puzzles]
      summary: Solve step by step, and rate
      description: Solves as a person does, easiest step first, going on from any `entries`.
      parameters:
        - $ref: "#/components/parameters/RulesOption"
        - $ref: "#/components/parameters/EntriesOption"
        - $ref: "#/components/parameters/NotesOption"
        - $ref: "#/components/parameters/ReviewOption"
        - $ref: "#/components/parameters/DoubtsOption"
        - $ref: "#/components/parameters/WarningsOption"
        - $ref: "#/components/parameters/ByHandOption"
        - $ref: "#/components/parameters/SpoilersOption"
        - $ref: "#/components/parameters/MaxStepsOption"
        - $ref: "#/components/parameters/TechniquesOption"
        - $ref: "#/components/parameters/HintLevelOption"
        - $ref: "#/components/parameters/AllCandidatesOption"
        - $ref: "#/components/parameters/BoxOption"
        - $ref: "#/components/parameters/RegionsOption"
        - $ref: "#/components/parameters/CagesOption"
        - $ref: "#/components/parameters/CluesOption"
        - $ref: "#/components/parameters/SymbolsOption"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ExplainRequest"}
            examples:
              step:
                summary: The first step
                value: {givens: ".2..1.2..4.3..4.", max_steps: 1}
              singles:
                summary: As far as naked singles go
                value:
                  givens: "..58.7..1784.......29..6.....19...82..6...7..29...84.....2..35.......9689..3.41.."
                  techniques: [naked-single]
          text/plain: *puzzleFile
      responses:
        "200":
          description: The steps, and where they end.
          headers: *timed
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Explanation"}
              example:
                status: solved
                steps:
                  - technique: hidden-single-box
                    text: "r1c1 is the only place left for 4 in box 1."
                    placements: [{cell: r1c1, digit: 4}]
                    eliminations: []
                    cells: [r3c2]
                    houses: [{kind: box, index: 1, cells: [r1c1, r1c2, r2c1, r2c2]}]
                    candidates: [{cell: r1c1, digits: [3, 4]}, {cell: r2c2, digits: [3]}]
                grid: "42..1.2..4.3..4."
                finished: false
                rating: 1.2
                difficulty: easy
                mistakes: []
                ruled_out: []
                warnings: []
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/OtherError"}

  /v1/hint:
    post:
      operationId: hint
      tags: [Typed puzzles]
      summary: Give the next hint
      description: The steps through the next placement, going on from any `entries`; or else the entries that are wrong.
      parameters:
        - $ref: "#/components/parameters/RulesOption"
        - $ref: "#/components/parameters/EntriesOption"
        - $ref: "#/components/parameters/NotesOption"
        - $ref: "#/components/parameters/ReviewOption"
        - $ref: "#/components/parameters/DoubtsOption"
        - $ref: "#/components/parameters/WarningsOption"
        - $ref: "#/components/parameters/ByHandOption"
        - $ref: "#/components/parameters/SpoilersOption"
        - $ref: "#/components/parameters/HintLevelOption"
        - $ref: "#/components/parameters/AllCandidatesOption"
        - $ref: "#/components/parameters/TechniquesOption"
        - $ref: "#/components/parameters/BoxOption"
        - $ref: "#/components/parameters/RegionsOption"
        - $ref: "#/components/parameters/CagesOption"
        - $ref: "#/components/parameters/CluesOption"
        - $ref: "#/components/parameters/SymbolsOption"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/HintRequest"}
            examples:
              where:
                summary: Only where to look
                value: {givens: ".2..1.2..4.3..4.", hint_level: where}
          text/plain: *puzzleFile
      responses:
        "200":
          description: The hint.
          headers: *timed
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TypedHint"}
              example:
                status: solved
                steps:
                  - technique: ""
                    text: Look at box 1.
                    title: Look at the top left box
                    key: true
                    placements: []
                    eliminations: []
                    cells: []
                    houses: [{kind: box, index: 1, cells: [r1c1, r1c2, r2c1, r2c2]}]
                    candidates: []
                mistakes: []
                ruled_out: []
                warnings: []
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/OtherError"}

  /v1/parse:
    post:
      operationId: parse
      tags: [Typed puzzles]
      summary: Read a puzzle file or link
      description: Gives each puzzle in the form that the other typed routes take. Nothing is solved, and no link is fetched. One faulty puzzle refuses the file, naming its line.
      parameters:
        - $ref: "#/components/parameters/RulesOption"
        - $ref: "#/components/parameters/BoxOption"
        - $ref: "#/components/parameters/RegionsOption"
        - $ref: "#/components/parameters/CagesOption"
        - $ref: "#/components/parameters/CluesOption"
        - $ref: "#/components/parameters/SymbolsOption"
      requestBody:
        required: true
        content:
          text/plain: *puzzleFile
      responses:
        "200":
          description: The puzzles, in the file's order.
          headers: *timed
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ParsedFile"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/OtherError"}

  /v1/print:
    post:
      operationId: print
      tags: [Typed puzzles]
      summary: Print clean copies
      description: |
        Draws one puzzle, a list of `puzzles`, a scan's answer or its lines of pages, or a file of any number of puzzles.
        `Accept` chooses PDF (the default), SVG or PNG. Answer keys are left out, unless there is nothing else.
      parameters:
        - {name: per_page, in: query, description: Puzzles on a page., schema: &perPage {type: integer, minimum: 1, maximum: 12}}
        - {name: solutions, in: query, description: &withSolutions Adds the solutions at the back., schema: {type: boolean}}
        - {name: with_entries, in: query, description: &withEntries Shows the player's entries and notes., schema: {type: boolean}}
        - {name: paper, in: query, description: By default A4., schema: {$ref: "#/components/schemas/PaperSize"}}
        - $ref: "#/components/parameters/RulesOption"
        - $ref: "#/components/parameters/EntriesOption"
        - $ref: "#/components/parameters/NotesOption"
        - $ref: "#/components/parameters/BoxOption"
        - $ref: "#/components/parameters/RegionsOption"
        - $ref: "#/components/parameters/CagesOption"
        - $ref: "#/components/parameters/CluesOption"
        - $ref: "#/components/parameters/SymbolsOption"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PrintRequest"}
            examples:
              two:
                summary: Two puzzles on a page, and their solutions
                value:
                  puzzles: [{givens: ".2..1.2..4.3..4.", title: Monday}, {givens: "1..4.4..2..3.32.", title: Tuesday}]
                  per_page: 2
                  solutions: true
          text/plain: *puzzleFile
      responses:
        "200":
          description: >-
            The pages. Beside a typed answer's warnings, `answer_key` says that some were left out, and `review` that
            a puzzle has cells that nobody confirmed.
          headers:
            Puzzle-Warnings: {$ref: "#/components/headers/Puzzle-Warnings"}
            Server-Timing: {$ref: "#/components/headers/Server-Timing"}
            X-Request-Id: {$ref: "#/components/headers/X-Request-Id"}
          content:
            application/pdf: {schema: {type: string, format: binary}}
            image/svg+xml: {schema: {type: string, format: binary}}
            image/png: {schema: {type: string, format: binary}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/BusyOrTimeout"}
        default: {$ref: "#/components/responses/OtherError"}

  /v1/rules:
    get:
      operationId: rules
      tags: [Typed puzzles]
      summary: List the rules
      responses:
        "200":
          description: Every rule that `rules` takes.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RuleList"}
              example:
                rules:
                  - name: anti-knight
                    aliases: [no-horse]
                    description: Cells a chess knight's move apart differ.
                    sizes: [4, 6, 8, 9, 12, 16, 21]
                    clues: []
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/OtherError"}

  /healthz:
    get:
      operationId: health
      tags: [Operations]
      summary: Is the process alive?
      security: []
      responses:
        "200": {$ref: "#/components/responses/Healthy"}
        default: {$ref: "#/components/responses/OtherError"}
  /readyz:
    get:
      operationId: readiness
      tags: [Operations]
      summary: Should it be sent work?
      description: Fails once the server has been told to stop, and while it cannot start any worker. A full queue does not make it fail.
      security: []
      responses:
        "200": {$ref: "#/components/responses/Healthy"}
        "503": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/OtherError"}
  /metrics:
    get:
      operationId: metrics
      tags: [Operations]
      summary: Prometheus metrics
      security: []
      responses:
        "200":
          description: Latency by stage, outcomes, queues and workers.
          content:
            text/plain:
              schema: {type: string}
              example: |
                inkdoku_requests_total{outcome="ok",route="/v1/scan"} 12
        default: {$ref: "#/components/responses/OtherError"}
  /openapi.json:
    get:
      operationId: specification
      tags: [Operations]
      summary: This document
      security: []
      responses:
        "200":
          description: OpenAPI 3.
          content: {application/json: {schema: {type: object}}}
        default: {$ref: "#/components/responses/OtherError"}
  /docs:
    get:
      operationId: reference
      tags: [Operations]
      summary: The API reference, as a page
      security: []
      responses:
        "200": {$ref: "#/components/responses/Page"}
        default: {$ref: "#/components/responses/OtherError"}
  /:
    get:
      operationId: page
      tags: [Operations]
      summary: The phone page
      security: []
      responses:
        "200": {$ref: "#/components/responses/Page"}
        default: {$ref: "#/components/responses/OtherError"}

components:
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: Needed for `/v1` on a server that has API keys.

  headers:
    Puzzle-Warnings:
      description: The codes of the `warnings`, if there are any, with commas between them.
      schema: {type: string}
    Server-Timing:
      description: Milliseconds in each stage.
      schema: {type: string, example: "upload;dur=4.1, queue;dur=0.0, scan;dur=61.5, total;dur=66.0"}
    X-Request-Id:
      description: Names the request in the server's log. Your own is kept if it is up to 64 letters, digits or `._:=-`.
      required: true
      schema: {type: string}
    Retry-After:
      description: Seconds to wait before trying again.
      required: true
      schema: {type: integer, minimum: 1}

  # Generators name a type after each component, so these must not share a name with a schema.
  parameters:
    RulesOption:
      name: rules
      in: query
      description: >-
        Variant rules, with commas between them. `GET /v1/rules` lists them. In a scan, `auto` (the default)
        adds those that the page shows; any other list is taken at its word.
      explode: false
      schema: {$ref: "#/components/schemas/RuleNames"}
    BoxOption:
      name: box
      in: query
      description: The shape of the boxes, as `2x3` (rows first) or as JSON text.
      schema: {type: string}
    RegionsOption:
      name: regions
      in: query
      description: For `jigsaw`, a letter for each cell, the same throughout a region. A scan without it reads them from the photo.
      schema: {type: string}
    CagesOption:
      name: cages
      in: query
      description: 'For `killer`, JSON text such as `[{"sum":12,"cells":["r1c1","r1c2"]}]`. A scan without it reads them from the photo.'
      schema: {type: string}
    CluesOption:
      name: clues
      in: query
      description: 'JSON text such as `[{"kind":"thermometer","cells":["r1c1","r1c2"]}]`. In a scan, it replaces those that were read.'
      schema: {type: string}
    SymbolsOption:
      name: symbols
      in: query
      description: How the page, or the puzzle file, writes its values. Grids in JSON always use `1` to `9`, then `A` to `G`.
      schema: {$ref: "#/components/schemas/Symbols"}
    PageOption:
      name: page
      in: query
      description: &page Which page of a PDF or TIFF to read, from 1.
      schema: {type: integer, minimum: 1}
    ExpectOption:
      name: expect
      in: query
      description: &expect >-
        The givens that the sheet should have. If its print matches, they are certain. If not, it is read
        as it stands, with the warning `different_puzzle`.
      schema: {type: string}
    SpoilersOption:
      name: spoilers
      in: query
      description: &spoilers With `false`, the answer has no `solution`, and each mistake's `expected` is 0. It is `true` by default, but for a `hint_level` of `where` or `why`.
      schema: {type: boolean}
    CaptionOption:
      name: caption
      in: query
      description: &caption With `false`, the overlay has no words.
      schema: {type: boolean, default: true}
    CaptionsOption:
      name: captions
      in: query
      description: &captions Reads each grid's printed `number` and `title`.
      schema: {type: boolean, default: false}
    NotesOption:
      name: notes
      in: query
      description: 'A player''s candidates, as JSON text such as `[{"cell":"r1c7","digits":[1,9]}]`. In a scan, they replace those that were read in these cells.'
      schema: {type: string}
    OverlayViewOption:
      name: overlay_view
      in: query
      description: What the overlay shows.
      schema: {$ref: "#/components/schemas/OverlayView"}
    HintLevelOption:
      name: hint_level
      in: query
      description: How much a hint tells.
      schema: {$ref: "#/components/schemas/HintLevel"}
    HintStepOption:
      name: hint_step
      in: query
      description: &hintStep Which step of the hint the overlay draws, from 1; by default the `key` step.
      schema: {type: integer, minimum: 1}
    AllCandidatesOption:
      name: all_candidates
      in: query
      description: &allCandidates Each step lists the `candidates` of every empty cell, not only of those that it rests on.
      schema: {type: boolean, default: false}
    DoubtsOption:
      name: doubts
      in: query
      description: A scanned puzzle's `doubts`, as JSON text.
      schema: {type: string}
    WarningsOption:
      name: warnings
      in: query
      description: A scanned puzzle's `warnings`, as JSON text.
      schema: {type: string}
    ByHandOption:
      name: by_hand
      in: query
      description: The givens are handwriting.
      schema: {type: boolean}
    ReviewOption:
      name: review
      in: query
      description: &review Cells whose reading is unsure, as a scan lists them. They are never mistakes.
      explode: false
      schema: {$ref: "#/components/schemas/CellNames"}
    OverlayOption:
      name: overlay
      in: query
      description: >-
        What to draw on the photo. `auto` is `check` where the answer has a `check`, else `solution`.
        `check` and `hint` do not reveal the solution. `plain` is the photo alone. It never changes the reading.
      schema: {$ref: "#/components/schemas/Overlay"}
    OverlaySizeOption:
      name: overlay_size
      in: query
      description: &overlaySize The overlay's longest side in pixels. A photo is never enlarged, and sizes over 8192 count as that.
      schema: {type: integer, minimum: 16, default: 1600}
    HintOption:
      name: hint
      in: query
      description: &hint Adds `hint` to the answer, as `overlay=hint` does.
      schema: {type: boolean, default: false}
    OcrOption:
      name: ocr
      in: query
      description: Which readers look at the digits. `both` is every reader that there is.
      schema: {$ref: "#/components/schemas/Readers"}
    CorrectedGivensOption:
      name: givens
      in: query
      description: &correctedGivens >-
        The user's corrections to the printed digits: a grid in which `?` keeps a cell as read. A
        corrected cell has confidence 1, and leaves `review` and the other grid.
      schema: {type: string}
    CorrectedEntriesOption:
      name: entries
      in: query
      description: &correctedEntries Corrections to the handwritten digits, in the same way.
      schema: {type: string}
    FilledOption:
      name: filled
      in: query
      description: &filled >-
        Corrections that say what a cell holds, and leave it to the scan whether that is printed or written.
        Use it for the doubts `covered` and `kind`.
      schema: {type: string}
    PuzzleOption:
      name: puzzle
      in: query
      description: &puzzle >-
        An index into `puzzles`. With it, every option and the overlay concern that grid, and the others
        are read as if no option were given. Without it, `rules` and the overlay cover all grids, and the other options grid 0.
      schema: {type: integer, minimum: 0}
    EntriesOption:
      name: entries
      in: query
      description: A person's digits, as a grid. It may repeat the givens.
      schema: {type: string}
    LimitOption:
      name: limit
      in: query
      description: &limit The most solutions to list, by default 2. It does not affect `status`.
      schema: {type: integer, minimum: 1, maximum: 10000, default: 2}
    MaxStepsOption:
      name: max_steps
      in: query
      description: &maxSteps Stop after this many steps; 0 is no limit.
      schema: {type: integer, minimum: 0}
    TechniquesOption:
      name: techniques
      in: query
      description: &techniques Use only these techniques. An unknown one is refused with a list of the known ones.
      explode: false
      schema: {type: array, items: {type: string}}

  responses:
    Healthy:
      description: Yes.
      content:
        application/json:
          schema: {type: object, required: [status], properties: {status: {type: string}, version: {type: string}}}
          example: {status: ok, version: 1.0.0}
    Page:
      description: A web page that needs nothing from any other host.
      content: {text/html: {schema: {type: string}}}
    BadRequest:
      description: "`bad_request`: the option in `field` is wrong; or the request came too slowly."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            bad_request: {$ref: "#/components/examples/bad_request"}
    BadUpload:
      description: "`bad_request`: an option is wrong, there is no photo, or it came too slowly. `corrupt_image`: the photo is damaged or cut short."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            bad_request: {$ref: "#/components/examples/bad_request"}
            corrupt_image:
              value: {title: Bad Request, status: 400, code: corrupt_image, detail: The JPEG is cut short. Send it again.}
    Unauthorized:
      description: "`unauthorized`: the server has API keys, and the request holds none of them."
      headers:
        WWW-Authenticate: {required: true, schema: {type: string}}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Unauthorized, status: 401, code: unauthorized, detail: 'This server needs a valid API key. Send it as "Authorization: Bearer KEY".'}
    TooLarge:
      description: "`too_large`: too many bytes or pixels. `detail` gives the limit."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Request Entity Too Large, status: 413, code: too_large, detail: The body is over the limit of 64 MiB. Send a smaller one.}
    UnsupportedEncoding:
      description: "`unsupported_encoding`: the body is compressed."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            unsupported_encoding: {$ref: "#/components/examples/unsupported_encoding"}
    UnsupportedUpload:
      description: "`unsupported_image`: the bytes are no picture of a known format. `unsupported_encoding`: the body is compressed."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            unsupported_image:
              value: {title: Unsupported Media Type, status: 415, code: unsupported_image, detail: "This is not a picture. Send a JPEG, PNG, WebP, HEIC, AVIF, TIFF, BMP, GIF or PDF."}
            unsupported_encoding: {$ref: "#/components/examples/unsupported_encoding"}
    NoGrid:
      description: "`no_grid`: the photo shows no whole sudoku. `reason` says why, and `detail` has advice that fits it."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Unprocessable Entity, status: 422, code: no_grid, reason: not_found, pages: 1, detail: No sudoku was found. Take the photo again with the whole grid in view.}
    RateLimited:
      description: "`rate_limited`: this key or address has sent too many requests."
      headers:
        Retry-After: {$ref: "#/components/headers/Retry-After"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Too Many Requests, status: 429, code: rate_limited, detail: The limit is 60 requests a minute. Try again in 1 s.}
    Busy:
      description: "`busy`: the server cannot take the request just now."
      headers:
        Retry-After: {$ref: "#/components/headers/Retry-After"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            busy: {$ref: "#/components/examples/busy"}
    BusyOrTimeout:
      description: "`busy`: the queue is full; try again. `timeout`: the work took too long, and probably would again."
      headers:
        Retry-After:
          description: With `busy`, the seconds to wait before trying again.
          schema: {type: integer, minimum: 1}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            busy: {$ref: "#/components/examples/busy"}
            timeout:
              value: {title: Service Unavailable, status: 503, code: timeout, detail: "Reading the photo took too long. Try again with a smaller JPEG, cropped to the puzzle."}
    OtherError:
      description: "`internal` (500): a fault of the server. `not_found` (404) and `method_not_allowed` (405): a wrong path or method."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            internal:
              value: {title: Internal Server Error, status: 500, code: internal, detail: "Something went wrong on our side. Try again; if it fails again, try another photo or puzzle."}
            not_found:
              value: {title: Not Found, status: 404, code: not_found, detail: There is no such route. /docs lists them.}
            method_not_allowed:
              value: {title: Method Not Allowed, status: 405, code: method_not_allowed, detail: This route takes POST.}

  examples:
    bad_request:
      value: {title: Bad Request, status: 400, code: bad_request, field: rules, detail: "rules: it must be a list of names"}
    unsupported_encoding:
      value: {title: Unsupported Media Type, status: 415, code: unsupported_encoding, detail: Compressed bodies are not accepted. Send the body without Content-Encoding.}
    busy:
      value: {title: Service Unavailable, status: 503, code: busy, detail: The server is busy. Try again in a few seconds.}

  schemas:
    Grid:
      type: string
      description: One string, row by row, with `.` for an empty cell, and `1` to `9` then `A` to `G` for digits. A samurai has 21 rows of 21, with `#` outside its grids.
      pattern: "^([.1-4]{16}|[.1-6]{36}|[.1-8]{64}|[.1-9]{81}|[.1-9A-C]{144}|[.1-9A-G]{256}|[.1-9#]{441})$"
    GridInput:
      description: A grid as a string, in which `0` is empty too and layout is ignored; or as rows of numbers.
      oneOf:
        - type: string
        - {type: array, items: {type: array, items: {type: integer}}}
    PuzzleFile:
      type: string
      description: A file of one puzzle, such as a line, typed rows, a boxed board, `.sdk`, OpenSudoku XML, or an f-puzzles link. Links are parsed, never fetched.
    CellName:
      type: string
      description: Row and column from 1, as a person holds the puzzle upright.
      pattern: "^r[0-9]+c[0-9]+$"
      example: r4c7
    CellNames: {type: array, items: {$ref: "#/components/schemas/CellName"}}
    Rule:
      type: string
      description: A rule's canonical name. `classic` adds nothing, and is returned only alone.
      # The rules, written by go generate ./tools/speclists
      enum: [classic, anti-knight, anti-king, diagonal, windoku, disjoint-groups, non-consecutive, jigsaw,
             killer, all-kropki, all-white-dots, all-xv, arrow, between, candidates, clone,
             double-arrow, entropic, extra-region, greater-than, kropki, little-killer, lockout, modular,
             odd-even, palindrome, pill-arrow, quadruple, region-sum, renban, samurai, sandwich,
             skyscraper, thermometer, whisper, x-sum, xv, zipper]
    RuleNames:
      type: array
      description: >-
        Rules to combine with rows, columns and boxes, by the names and aliases that `GET /v1/rules` lists.
        Letter case, spaces and `_` do not matter.
      items: {type: string}
    SuggestedRules:
      type: array
      description: Rules that a scanned page shows and that were not named; and, with several solutions, each rule that, added alone, leaves exactly one.
      items: {$ref: "#/components/schemas/Rule"}
    Box:
      type: object
      description: The shape of the boxes. Unless given or seen in the photo, it is 2 by 3 for size 6, 2 by 4 for 8, 3 by 4 for 12, and else square.
      required: [rows, columns]
      properties:
        rows: {type: integer}
        columns: {type: integer}
    Regions:
      type: string
      description: For `jigsaw`, a grid-shaped string with one letter for each region.
    Cages:
      type: array
      description: For `killer`. They need not cover the grid.
      items:
        type: object
        required: [sum, cells]
        properties:
          sum: {type: integer, description: "0 for a cage without a sum, which comes back as an `extra-region` clue."}
          cells: {$ref: "#/components/schemas/CellNames"}
    Notes:
      type: array
      description: A player's candidates, in reading order.
      items:
        type: object
        required: [cell, digits]
        properties:
          cell: {$ref: "#/components/schemas/CellName"}
          digits: {type: array, items: {type: integer}}
    Clues:
      type: array
      description: Marks and lines on the grid. A clue brings its rule with it.
      items: {$ref: "#/components/schemas/Clue"}
    Clue:
      type: object
      required: [kind, cells]
      properties:
        kind:
          type: string
          # The kinds, written by go generate ./tools/speclists
          enum: [arrow, between, candidates, clone, double-arrow, entropic, extra-region, greater-than,
                 white-dot, black-dot, little-killer, lockout, modular, odd, even, palindrome,
                 pill-arrow, quadruple, region-sum, renban, sandwich, skyscraper, thermometer, whisper,
                 x-sum, x, v, zipper]
        cells: {$ref: "#/components/schemas/CellNames"}
        value: {type: integer, description: "For a kind that takes one: the number in the margin, or how many cells are in a `pill-arrow`'s pill."}
        digits: {type: array, items: {type: integer}, description: Those of a `quadruple` or of `candidates`.}
    Shapes:
      type: array
      description: The drawing of the puzzle's rules, cages and clues, in the order of painting. The grid's own lines are left to the painter.
      items: {$ref: "#/components/schemas/Shape"}
    Shape:
      type: object
      description: Lengths are in cells, from the grid's top left corner. A clue outside the grid lies within one cell of it.
      required: [kind, points, rule]
      properties:
        kind:
          type: string
          description: A `line` runs through its points, and an `outline` closes too. A `circle` or a `label` is centred on its one point.
          enum: [line, outline, circle, label]
        points: {type: array, items: {type: array, minItems: 2, maxItems: 2, items: {type: number}}}
        radius: {type: number}
        text: {type: string}
        height: {type: number, description: Of the text's capitals.}
        stroke: {$ref: "#/components/schemas/Tone"}
        width: {type: number, description: Of the stroke.}
        dashed: {type: boolean}
        fill: {$ref: "#/components/schemas/Tone"}
        under: {type: boolean, description: It lies under the grid's lines and digits.}
        rule: {type: string, description: The rule that it shows.}
    Tone:
      type: string
      description: A colour for the painter to choose. `ink` is that of the grid's lines, `paper` hides what is under it, and `shade` is a faint tint.
      enum: [ink, paper, grey, shade, green, purple, blue, orange, teal]
    Symbols:
      type: string
      description: How values are printed; by default `1-G`, which is `1` to `9` and then letters.
      enum: [1-G, 1-16, 0-F, A-P]
    OverlayView:
      type: string
      description: "`photo` (the default) is the whole photo. `grid` is cropped to the puzzle, flat and upright."
      enum: [photo, grid]
    HintLevel:
      type: string
      description: >-
        `where`: the house or cage to look at. `why`: the technique and its cells. `digit` (the default): the
        placement too. At the first two, steps have no `placements`.
      enum: [where, why, digit]
    Reason:
      type: string
      description: Why a picture shows no grid that can be read.
      enum: [dark, blurry, cut_off, small, mirrored, unsupported_shape, no_digits, unknown_digits, other_puzzle, not_found]
    Overlay: {type: string, enum: [auto, solution, check, hint, reading, plain, none], default: auto}
    Readers: {type: string, enum: [both, tesseract, net], default: both}
    Status:
      type: string
      description: >-
        About the givens alone. `solved`: exactly one solution. `multiple`: more. `unsolvable`: none.
        `invalid`: givens clash. `undecided`: the search deadline, 5 s by default, passed first.
      enum: [solved, multiple, unsolvable, invalid, undecided]
    Conflicts:
      type: array
      description: One for each rule and pair of cells that break it, and one for each broken cage or clue.
      items:
        type: object
        required: [rule, digit, cells]
        properties:
          rule: {type: string, description: "A rule's name, or `row`, `column`, `box` or `region`."}
          digit: {type: integer, description: 0 unless a digit repeats.}
          cells: {$ref: "#/components/schemas/CellNames"}
    Verdict:
      type: string
      description: >-
        `correct`: full and right. `correct-so-far`: right, with cells still empty. `mistakes`: an entry is
        surely wrong. `unsure`: no sure mistake, but it hangs on cells in `review` or on a rule that was not read. `uncheckable`: the
        givens have no known solution.
      enum: [correct, correct-so-far, mistakes, unsure, uncheckable]
    Mistakes:
      type: array
      description: >-
        Wrong entries, never one that is in `review`. With several solutions, entries are right if one
        solution holds them all, and those that clash or fit none are listed.
      items:
        type: object
        required: [cell, written, expected]
        properties:
          cell: {$ref: "#/components/schemas/CellName"}
          written: {type: integer}
          expected: {type: integer, description: "0 where the givens do not determine it, and with `spoilers=false`."}
    RuledOut:
      type: array
      description: Where every empty cell has notes, the cells whose notes lack the true digit. It leaves the verdict alone.
      items: {$ref: "#/components/schemas/CellName"}
    ByHand:
      type: boolean
      description: Nothing is printed, so the handwriting is the `givens`. A full grid of them is checked for clashes.
    Doubts:
      type: array
      description: What is unsure about each cell in `review`. A cell there that has no doubt listed may hold anything.
      items:
        type: object
        required: [cell, about, rivals]
        properties:
          cell: {$ref: "#/components/schemas/CellName"}
          about: {type: string, enum: [digit, kind, covered, cage, region, clue]}
          rivals: {type: array, items: {type: integer}, description: "With `digit` and `kind`, the other digits that it may hold and that would matter."}
    Warnings:
      type: array
      description: >-
        Flaws of the photo, and what it holds that was not read, each with advice. With `open_puzzle` or
        `unread_marks` no entry is approved, in a scan or when its puzzle is posted back.
      items:
        type: object
        required: [code, detail]
        properties:
          code:
            type: string
            description: >-
              Such as `dark`, `blurry`, `cut_off`, `small`, `covered`, `no_top`, `more_pages` (no `page` was chosen),
              `more_grids`, `unknown_option`, `different_puzzle`, `variant_seen` (the page shows a rule that was not
              used), `unread_marks` or `open_puzzle` (the print has several solutions).
          detail: {type: string}
    Check:
      type: object
      description: Present where there are entries. Its `conflicts` include them.
      required: [verdict, mistakes, conflicts]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        mistakes: {$ref: "#/components/schemas/Mistakes"}
        ruled_out: {$ref: "#/components/schemas/RuledOut"}
        conflicts: {$ref: "#/components/schemas/Conflicts"}
    Candidates:
      type: array
      items:
        type: object
        required: [cell, digit]
        properties:
          cell: {$ref: "#/components/schemas/CellName"}
          digit: {type: integer}
    Step:
      type: object
      description: One deduction. Its `cells` are those that justify it.
      required: [technique, text, placements, eliminations, cells, houses, candidates]
      properties:
        technique: {type: string, description: "Such as `naked-single`, `hidden-single-box` or `hidden-single-line`. Empty with `hint_level=where`."}
        text: {type: string, description: The step in plain words.}
        title: {type: string, description: "In a hint, the overlay's heading for the step, such as `Look at the top left box`."}
        caption: {type: string, description: "In a hint, the overlay's sentence, if any. It calls `houses` outlined, `cells` framed, `eliminations` red and a placement green."}
        key: {type: boolean, description: "In a hint, true of the step that the player is missing: the hardest, or with full notes the next."}
        link:
          type: object
          description: In a hint, a long chain is told as a step for each link. Only the last changes the grid.
          required: [number, of, supposed, excluded]
          properties:
            number: {type: integer, description: From 1.}
            of: {type: integer}
            supposed: {$ref: "#/components/schemas/Candidates"}
            excluded: {$ref: "#/components/schemas/Candidates"}
        placements: {$ref: "#/components/schemas/Candidates"}
        eliminations: {$ref: "#/components/schemas/Candidates"}
        cells: {$ref: "#/components/schemas/CellNames"}
        houses:
          type: array
          description: Where to look.
          items:
            type: object
            required: [kind, index, cells]
            properties:
              kind: {type: string, description: "Such as `row`, `column`, `box`, `region` or `cage`."}
              index: {type: integer, description: "From 1. Of a cage or clue, its place in the puzzle's list."}
              cells: {$ref: "#/components/schemas/CellNames"}
        candidates:
          type: array
          description: What each cell that the step rests on could still hold before it. It is empty where the `hint_level` would be given away.
          items:
            type: object
            required: [cell, digits]
            properties:
              cell: {$ref: "#/components/schemas/CellName"}
              digits: {type: array, items: {type: integer}}
    Hint:
      type: object
      description: Present when asked for. It has the steps through the next placement (at `why`, through the `key` step; at `where`, that alone), or else the wrong entries.
      required: [steps, mistakes]
      properties:
        steps: {type: array, items: {$ref: "#/components/schemas/Step"}}
        mistakes: {$ref: "#/components/schemas/Mistakes"}
        ruled_out: {$ref: "#/components/schemas/RuledOut"}
    Corners:
      type: array
      description: >-
        Four `[x, y]` points, clockwise from the puzzle's own top left, whichever way up it lies, in whole
        pixels of the photo as a viewer shows it (EXIF applied, full size).
      minItems: 4
      maxItems: 4
      items: {type: array, minItems: 2, maxItems: 2, items: {type: integer}}

    ScanForm:
      type: object
      required: [image]
      properties:
        image: {type: string, format: binary, description: The photo.}
        rules: {type: string, description: "Variant rules, with commas between them."}
        overlay: {$ref: "#/components/schemas/Overlay"}
        overlay_size: {type: integer, minimum: 16, description: *overlaySize}
        overlay_view: {$ref: "#/components/schemas/OverlayView"}
        caption: {type: boolean, description: *caption}
        captions: {type: boolean, description: *captions}
        spoilers: {type: boolean, description: *spoilers}
        hint: {type: boolean, description: *hint}
        hint_level: {$ref: "#/components/schemas/HintLevel"}
        hint_step: {type: integer, minimum: 1, description: *hintStep}
        page: {type: integer, minimum: 1, description: *page}
        ocr: {$ref: "#/components/schemas/Readers"}
        givens: {type: string, description: *correctedGivens}
        entries: {type: string, description: *correctedEntries}
        filled: {type: string, description: *filled}
        notes: {type: string, description: JSON text.}
        expect: {type: string, description: *expect}
        puzzle: {type: integer, minimum: 0, description: *puzzle}
        box: {type: string, description: "`2x3`, or JSON text."}
        regions: {$ref: "#/components/schemas/Regions"}
        cages: {type: string, description: JSON text.}
        clues: {type: string, description: JSON text.}
        symbols: {$ref: "#/components/schemas/Symbols"}
    ScanRequest:
      type: object
      required: [image]
      properties:
        image: {type: string, description: "The photo, as base64 or a data URL. No other URL is fetched."}
        rules: {$ref: "#/components/schemas/RuleNames"}
        overlay: {$ref: "#/components/schemas/Overlay"}
        overlay_size: {type: integer, minimum: 16, description: *overlaySize}
        overlay_view: {$ref: "#/components/schemas/OverlayView"}
        caption: {type: boolean, description: *caption}
        captions: {type: boolean, description: *captions}
        spoilers: {type: boolean, description: *spoilers}
        hint: {type: boolean, description: *hint}
        hint_level: {$ref: "#/components/schemas/HintLevel"}
        hint_step: {type: integer, minimum: 1, description: *hintStep}
        page: {type: integer, minimum: 1, description: *page}
        ocr: {$ref: "#/components/schemas/Readers"}
        givens: {$ref: "#/components/schemas/GridInput"}
        entries: {$ref: "#/components/schemas/GridInput"}
        filled: {$ref: "#/components/schemas/GridInput"}
        notes: {$ref: "#/components/schemas/Notes"}
        expect: {$ref: "#/components/schemas/GridInput"}
        puzzle: {type: integer, minimum: 0, description: *puzzle}
        box: {$ref: "#/components/schemas/Box"}
        regions: {$ref: "#/components/schemas/Regions"}
        cages: {$ref: "#/components/schemas/Cages"}
        clues: {$ref: "#/components/schemas/Clues"}
        symbols: {$ref: "#/components/schemas/Symbols"}
    Scan:
      type: object
      required: [image, puzzles, warnings]
      properties:
        image: &imageSize
          type: object
          description: The photo's size as a viewer shows it.
          required: [width, height]
          properties:
            width: {type: integer}
            height: {type: integer}
        page: {type: integer, minimum: 1, description: The page that was read.}
        pages: {type: integer, minimum: 1, description: How many the file has.}
        puzzles:
          type: array
          description: Every whole grid, the likeliest subject first. The order depends on the image alone.
          minItems: 1
          items: {$ref: "#/components/schemas/ScannedPuzzle"}
        warnings: {$ref: "#/components/schemas/Warnings"}
        overlay:
          type: string
          description: The photo with the answer drawn on it, as a data URL. Absent with `overlay=none`.
          pattern: "^data:image/jpeg;base64,"
    PageLine:
      description: One page's answer, or its problem. Both have `page` and `pages`. After `busy` no line follows; send the file again with that `page`.
      oneOf:
        - $ref: "#/components/schemas/Scan"
        - $ref: "#/components/schemas/Problem"
    ScannedPuzzle:
      type: object
      description: >-
        `givens` are the printed digits and `entries` the handwritten ones. In a grid with no print, the
        handwriting is the `givens`; if it is full it gets a `check`, its clashing cells being the
        mistakes. `solution` is present for `solved`, and is one example for `multiple`.
      required: [size, box, rules, cages, answer_key, corners, givens, entries, review, cells, status, conflicts, suggested_rules]
      properties:
        position: {type: integer, minimum: 1, description: Its place on the page in reading order. A two-page spread is numbered a page at a time.}
        number: {type: string, description: "With `captions`, the number that is printed above or below it; otherwise empty."}
        title: {type: string, description: "With `captions`, the line of words that is printed above or below it; otherwise empty."}
        size: {type: integer, description: Cells in a row; 21 for a samurai.}
        digits: {type: integer, description: "Its highest value: `size`, or 9 for a samurai."}
        box: {$ref: "#/components/schemas/Box"}
        rules: {type: array, items: {$ref: "#/components/schemas/Rule"}}
        regions: {$ref: "#/components/schemas/Regions"}
        cages: {$ref: "#/components/schemas/Cages"}
        clues: {$ref: "#/components/schemas/Clues"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        shapes: {$ref: "#/components/schemas/Shapes"}
        answer_key: {type: boolean, description: "A full grid that is all print. It comes last, and is not drawn on. A finished game in an app is none."}
        corners: {$ref: "#/components/schemas/Corners"}
        givens: {$ref: "#/components/schemas/Grid"}
        entries: {$ref: "#/components/schemas/Grid"}
        notes: {$ref: "#/components/schemas/Notes"}
        review:
          type: array
          description: The cells that a person should confirm, least sure first. Empty means "trust this reading".
          items: {$ref: "#/components/schemas/CellName"}
        doubts: {$ref: "#/components/schemas/Doubts"}
        by_hand: {$ref: "#/components/schemas/ByHand"}
        warnings: {$ref: "#/components/schemas/Warnings"}
        cells:
          type: array
          description: Every cell, row by row.
          items: {$ref: "#/components/schemas/Cell"}
        status: {$ref: "#/components/schemas/Status"}
        solution: {$ref: "#/components/schemas/Grid"}
        conflicts: {$ref: "#/components/schemas/Conflicts"}
        suggested_rules: {$ref: "#/components/schemas/SuggestedRules"}
        check: {$ref: "#/components/schemas/Check"}
        hint: {$ref: "#/components/schemas/Hint"}
    Cell:
      type: object
      required: [cell, digit, kind, confidence, tesseract, alternatives, repaired, corners]
      properties:
        cell: {$ref: "#/components/schemas/CellName"}
        digit: {type: integer, minimum: 0, description: 0 for none.}
        kind:
          type: string
          description: >-
            `notes` are pencilled candidates or crossings-out, and no answer. `covered` is where the paper
            cannot be seen, and is always in `review`. `outside` is between a samurai's grids.
          enum: [empty, printed, handwritten, notes, covered, outside]
        doubt:
          type: string
          description: On a cell in `review`, what to ask about.
          enum: [digit, kind, covered, cage, region, clue]
        confidence: {type: number, minimum: 0, maximum: 1}
        tesseract: {type: integer, minimum: 0, description: "Tesseract's own reading, 0 for none."}
        alternatives:
          type: array
          description: Less likely readings. Digit 0 is "no digit".
          items:
            type: object
            required: [digit, confidence]
            properties:
              digit: {type: integer, minimum: 0}
              confidence: {type: number, minimum: 0, maximum: 1}
        repaired: {type: boolean, description: "The rules, not the pixels, chose this reading."}
        corners: {$ref: "#/components/schemas/Corners"}
    LocateForm:
      type: object
      required: [image]
      properties:
        image: {type: string, format: binary, description: The frame.}
    LocateRequest:
      type: object
      required: [image]
      properties:
        image: {type: string, description: "The frame, as base64 or a data URL."}
    Location:
      type: object
      description: "`reason` and `detail` are present unless it is `ready`."
      required: [image, grids, ready]
      properties:
        image: *imageSize
        grids:
          type: array
          description: The likeliest subject first. As no digit is read, corners start from the frame's top left.
          items:
            type: object
            required: [corners, size]
            properties:
              corners: {$ref: "#/components/schemas/Corners"}
              size: {type: integer, description: Cells in a row.}
        ready: {type: boolean, description: A photo taken now is worth scanning.}
        reason: {$ref: "#/components/schemas/Reason"}
        detail: {type: string, description: Advice that is fit to show to the user.}
        warnings: {$ref: "#/components/schemas/FileWarnings"}

    ValidateRequest:
      type: object
      required: [givens]
      properties:
        givens: {$ref: "#/components/schemas/GridInput"}
        rules: {$ref: "#/components/schemas/RuleNames"}
        box: {$ref: "#/components/schemas/Box"}
        regions: {$ref: "#/components/schemas/Regions"}
        cages: {$ref: "#/components/schemas/Cages"}
        clues: {$ref: "#/components/schemas/Clues"}
        symbols: {$ref: "#/components/schemas/Symbols"}
    SolveRequest:
      type: object
      required: [givens]
      properties:
        givens: {$ref: "#/components/schemas/GridInput"}
        rules: {$ref: "#/components/schemas/RuleNames"}
        box: {$ref: "#/components/schemas/Box"}
        regions: {$ref: "#/components/schemas/Regions"}
        cages: {$ref: "#/components/schemas/Cages"}
        clues: {$ref: "#/components/schemas/Clues"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        limit: {type: integer, minimum: 1, maximum: 10000, description: *limit}
        entries: {$ref: "#/components/schemas/GridInput"}
        notes: {$ref: "#/components/schemas/Notes"}
    CheckRequest:
      type: object
      description: It needs `entries` or `notes`.
      required: [givens]
      properties:
        givens: {$ref: "#/components/schemas/GridInput"}
        rules: {$ref: "#/components/schemas/RuleNames"}
        box: {$ref: "#/components/schemas/Box"}
        regions: {$ref: "#/components/schemas/Regions"}
        cages: {$ref: "#/components/schemas/Cages"}
        clues: {$ref: "#/components/schemas/Clues"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        entries: {$ref: "#/components/schemas/GridInput"}
        notes: {$ref: "#/components/schemas/Notes"}
        review: {$ref: "#/components/schemas/CellNames"}
        doubts: {$ref: "#/components/schemas/Doubts"}
        by_hand: {$ref: "#/components/schemas/ByHand"}
        warnings: {$ref: "#/components/schemas/Warnings"}
        spoilers: {type: boolean, description: "`false` gives `expected` as 0."}
    HintRequest:
      type: object
      required: [givens]
      properties:
        givens: {$ref: "#/components/schemas/GridInput"}
        rules: {$ref: "#/components/schemas/RuleNames"}
        box: {$ref: "#/components/schemas/Box"}
        regions: {$ref: "#/components/schemas/Regions"}
        cages: {$ref: "#/components/schemas/Cages"}
        clues: {$ref: "#/components/schemas/Clues"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        entries: {$ref: "#/components/schemas/GridInput"}
        notes: {$ref: "#/components/schemas/Notes"}
        techniques: {type: array, items: {type: string}, description: *techniques}
        hint_level: {$ref: "#/components/schemas/HintLevel"}
        review: {$ref: "#/components/schemas/CellNames"}
        doubts: {$ref: "#/components/schemas/Doubts"}
        by_hand: {$ref: "#/components/schemas/ByHand"}
        warnings: {$ref: "#/components/schemas/Warnings"}
        all_candidates: {type: boolean, description: *allCandidates}
        spoilers: {type: boolean, description: "`false` gives `expected` as 0."}
    ExplainRequest:
      type: object
      required: [givens]
      properties:
        givens: {$ref: "#/components/schemas/GridInput"}
        rules: {$ref: "#/components/schemas/RuleNames"}
        box: {$ref: "#/components/schemas/Box"}
        regions: {$ref: "#/components/schemas/Regions"}
        cages: {$ref: "#/components/schemas/Cages"}
        clues: {$ref: "#/components/schemas/Clues"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        entries: {$ref: "#/components/schemas/GridInput"}
        notes: {$ref: "#/components/schemas/Notes"}
        max_steps: {type: integer, minimum: 0, description: *maxSteps}
        techniques: {type: array, items: {type: string}, description: *techniques}
        hint_level: {$ref: "#/components/schemas/HintLevel"}
        review: {$ref: "#/components/schemas/CellNames"}
        doubts: {$ref: "#/components/schemas/Doubts"}
        by_hand: {$ref: "#/components/schemas/ByHand"}
        warnings: {$ref: "#/components/schemas/Warnings"}
        all_candidates: {type: boolean, description: *allCandidates}
        spoilers: {type: boolean, description: "`false` gives `expected` as 0."}
    PaperSize: {type: string, enum: [a4, letter]}
    PuzzleToPrint:
      type: object
      required: [givens]
      properties:
        givens: {$ref: "#/components/schemas/GridInput"}
        rules: {$ref: "#/components/schemas/RuleNames"}
        box: {$ref: "#/components/schemas/Box"}
        regions: {$ref: "#/components/schemas/Regions"}
        cages: {$ref: "#/components/schemas/Cages"}
        clues: {$ref: "#/components/schemas/Clues"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        entries: {$ref: "#/components/schemas/GridInput"}
        notes: {$ref: "#/components/schemas/Notes"}
        number: {type: string}
        title: {type: string}
    PrintRequest:
      type: object
      description: It has `puzzles`, or else the fields of one puzzle.
      properties:
        puzzles: {type: array, items: {$ref: "#/components/schemas/PuzzleToPrint"}}
        per_page: *perPage
        solutions: {type: boolean, description: *withSolutions}
        with_entries: {type: boolean, description: *withEntries}
        paper: {$ref: "#/components/schemas/PaperSize"}
        givens: {$ref: "#/components/schemas/GridInput"}
        rules: {$ref: "#/components/schemas/RuleNames"}
        box: {$ref: "#/components/schemas/Box"}
        regions: {$ref: "#/components/schemas/Regions"}
        cages: {$ref: "#/components/schemas/Cages"}
        clues: {$ref: "#/components/schemas/Clues"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        entries: {$ref: "#/components/schemas/GridInput"}
        notes: {$ref: "#/components/schemas/Notes"}
        number: {type: string}
        title: {type: string}
    Validation:
      type: object
      required: [valid, complete, conflicts]
      properties:
        valid: {type: boolean, description: There is no conflict.}
        complete: {type: boolean, description: "Every cell is filled, rightly or not."}
        conflicts: {$ref: "#/components/schemas/Conflicts"}
        shapes: {$ref: "#/components/schemas/Shapes"}
        warnings: {$ref: "#/components/schemas/FileWarnings"}
    Solutions:
      type: object
      description: "`solution` is present for `solved`, and is one example for `multiple`."
      required: [status, conflicts, solutions, count, exhaustive, suggested_rules, link]
      properties:
        status: {$ref: "#/components/schemas/Status"}
        solution: {$ref: "#/components/schemas/Grid"}
        conflicts: {$ref: "#/components/schemas/Conflicts"}
        solutions: {type: array, items: {$ref: "#/components/schemas/Grid"}}
        count: {type: integer, description: The length of `solutions`.}
        exhaustive: {type: boolean, description: There are no more.}
        suggested_rules: {$ref: "#/components/schemas/SuggestedRules"}
        link: {type: string, description: "The unsolved puzzle with its rules and any `entries`, for f-puzzles. It is empty where that cannot hold the rules, as for a samurai."}
        pad_link: {type: string, description: "The address that opens the same in SudokuPad, or empty. Both links state the rules in words."}
        warnings: {$ref: "#/components/schemas/FileWarnings"}
    TypedCheck:
      type: object
      description: Its `conflicts` include the entries.
      required: [status, verdict, mistakes, conflicts]
      properties:
        status: {$ref: "#/components/schemas/Status"}
        verdict: {$ref: "#/components/schemas/Verdict"}
        mistakes: {$ref: "#/components/schemas/Mistakes"}
        ruled_out: {$ref: "#/components/schemas/RuledOut"}
        conflicts: {$ref: "#/components/schemas/Conflicts"}
        warnings: {$ref: "#/components/schemas/FileWarnings"}
    TypedHint:
      type: object
      description: The steps through the next placement, or else the wrong entries.
      required: [status, steps, mistakes]
      properties:
        status: {$ref: "#/components/schemas/Status"}
        steps: {type: array, items: {$ref: "#/components/schemas/Step"}}
        mistakes: {$ref: "#/components/schemas/Mistakes"}
        ruled_out: {$ref: "#/components/schemas/RuledOut"}
        warnings: {$ref: "#/components/schemas/FileWarnings"}
    ParsedFile:
      type: object
      required: [puzzles]
      properties:
        puzzles: {type: array, items: {$ref: "#/components/schemas/ParsedPuzzle"}}
        warnings: {$ref: "#/components/schemas/FileWarnings"}
    ParsedPuzzle:
      type: object
      description: It has `entries` if the file had any.
      required: [givens, rules]
      properties:
        givens: {$ref: "#/components/schemas/Grid"}
        entries: {$ref: "#/components/schemas/Grid"}
        notes: {$ref: "#/components/schemas/Notes"}
        number: {type: string, description: "Its number in the file, or empty."}
        title: {type: string}
        answer_key: {type: boolean, description: A scan took it for a printed solution.}
        rules: {type: array, items: {$ref: "#/components/schemas/Rule"}}
        size: {type: integer, description: Cells in a row.}
        box: {$ref: "#/components/schemas/Box"}
        regions: {$ref: "#/components/schemas/Regions"}
        cages: {$ref: "#/components/schemas/Cages"}
        clues: {$ref: "#/components/schemas/Clues"}
        symbols: {$ref: "#/components/schemas/Symbols"}
        digits: {type: integer, description: "The highest value: `size`, or 9 for a samurai."}
        review: {$ref: "#/components/schemas/CellNames"}
        doubts: {$ref: "#/components/schemas/Doubts"}
        by_hand: {$ref: "#/components/schemas/ByHand"}
        warnings: {$ref: "#/components/schemas/Warnings"}
        shapes: {$ref: "#/components/schemas/Shapes"}
    FileWarnings:
      type: array
      description: What came with the request and was not read.
      items:
        type: object
        required: [code, detail]
        properties:
          code:
            type: string
            description: >-
              `unread_rules`: the file or link says something in words or colour that may be a rule.
              `open_puzzle`, `unread_marks` and `variant_seen` come from a scan.
              `unknown_option`: a field or parameter means nothing here, and was ignored.
              `unread_entries`: `link` lacks the entries, which do not fit the grid.
          detail: {type: string}
    Explanation:
      type: object
      description: "`grid` is where the steps end. With wrong entries there are `mistakes`, and no steps."
      required: [status, steps, grid, finished, rating, difficulty, mistakes]
      properties:
        status: {$ref: "#/components/schemas/Status"}
        steps: {type: array, items: {$ref: "#/components/schemas/Step"}}
        grid: {$ref: "#/components/schemas/Grid"}
        finished: {type: boolean, description: The grid is full.}
        rating: {type: number, description: "Of the hardest step, on Sudoku Explainer's scale; 0 with no steps."}
        difficulty: {type: string, description: The rating's band., enum: [easy, medium, hard, diabolical, unrated]}
        mistakes: {$ref: "#/components/schemas/Mistakes"}
        ruled_out: {$ref: "#/components/schemas/RuledOut"}
        warnings: {$ref: "#/components/schemas/FileWarnings"}
    RuleList:
      type: object
      required: [rules]
      properties:
        warnings: {$ref: "#/components/schemas/FileWarnings"}
        rules:
          type: array
          items:
            type: object
            required: [name, aliases, description, sizes, clues]
            properties:
              name: {$ref: "#/components/schemas/Rule"}
              aliases: {type: array, items: {type: string}}
              description: {type: string}
              sizes: {type: array, items: {type: integer}, description: The sizes of grid that it fits.}
              needs: {type: string, enum: [regions, cages, clues], description: The field that must come with it.}
              clues:
                type: array
                description: The kinds of clue that bring the rule.
                items:
                  type: object
                  required: [kind, description, form]
                  properties:
                    kind: {type: string}
                    description: {type: string}
                    form: {type: string, enum: [cell, edge, corner, line, diagonal, row-or-column, group], description: How its cells lie.}
                    takes: {type: string, enum: [value, digits], description: What it needs besides its cells.}
    Problem:
      type: object
      description: An error, as in RFC 9457. One about a cage or a clue has its `cells`.
      required: [title, status, code, detail]
      properties:
        title: {type: string}
        status: {type: integer}
        code:
          type: string
          description: Stable; branch on this.
          enum: [bad_request, corrupt_image, unauthorized, not_found, method_not_allowed, too_large, unsupported_image,
                 unsupported_encoding, no_grid, rate_limited, busy, timeout, internal]
        detail: {type: string, description: "Says what to do, and is fit to show to the user. Its wording may change."}
        field: {type: string, description: "With `bad_request`: the option at fault; or else `image`, `body` or `request`."}
        reason: {$ref: "#/components/schemas/Reason"}
        page: {type: integer, minimum: 1, description: "In lines of pages: the one that failed."}
        pages: {type: integer, minimum: 1, description: "With `no_grid`, and where one page of several failed: how many the file has."}
        cells: {$ref: "#/components/schemas/CellNames"}
