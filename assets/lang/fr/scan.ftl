scan-too-heavy = l’image { $name } pèse plus de { $most } Mio
    .hint = enregistrez-la en JPEG ; 200 ppp suffisent pour un scan
scan-too-many-pins = un scan a { $most } repères au plus
    .hint = gardez-en quatre, près des coins du plateau
