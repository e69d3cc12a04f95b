"""Small experiments that the pages show. Each takes plain arguments and knows no UI."""
