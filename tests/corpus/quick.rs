//! The cases of every CI run: one for each language that can be inspected.

cases! {
    "20061/flat.c" {
        lone_tile_stays: "tiles_in(board, 1) > 0" => "tiles_in(board, 1) > 1";
    }
    "20061/twins.cpp" {
        one_support: "!blue[x + 1][c + 1]) c++" => "!blue[x][c + 1]) c++";
    }
    "20061/turned.py" {
        one_overflow: "while sum(board[1])" => "if sum(board[1])";
    }
    "20061/Grid.java" {
        pushes_the_floor: "pushBlue(line);" => "pushBlue(9);";
    }
}
