problem-at = line { $line }, column { $column }: { $what }
problem-in = { $file }: { $what }
unknown-hex = there is no hex “{ $label }” on this map
    .hint = write a label as it is printed, from { $first } to { $last }
want-whole-number = write a whole number from { $least } to { $most }
