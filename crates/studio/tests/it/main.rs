mod frame;
mod shell;
