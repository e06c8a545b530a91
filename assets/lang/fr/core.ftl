problem-at = ligne { $line }, colonne { $column } : { $what }
problem-in = { $file } : { $what }
unknown-hex = il n’y a pas de case « { $label } » sur cette carte
    .hint = écrivez la case comme elle est imprimée, de { $first } à { $last }
want-whole-number = écrivez un nombre entier de { $least } à { $most }
