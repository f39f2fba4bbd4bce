mod frame;
mod sessions;
mod shell;
