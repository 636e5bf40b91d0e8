name: The Fens
