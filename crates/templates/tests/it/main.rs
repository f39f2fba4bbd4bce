mod evaluate;
mod mistakes;
mod table;
