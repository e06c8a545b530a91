scan-too-heavy = the picture { $name } weighs more than { $most } MiB
    .hint = save it as a JPEG; 200 dpi is enough for a scan
scan-too-many-pins = a scan has { $most } pins at most
    .hint = keep four, near the corners of the board
