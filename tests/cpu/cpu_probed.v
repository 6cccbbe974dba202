`default_nettype none
// The CPU with its memory, and a view of each instruction as it begins.
module cpu_probed (
    input  wire        clk,
    input  wire        rst,
    input  wire        i_ready,
    input  wire [31:0] i_video_data,
    input  wire [31:0] i_io_data,
    input  wire        i_flash_came,
    input  wire [31:0] i_flash_word,
    input  wire [1:0]  i_cache_size,
    input  wire        i_flash_claimed,
    output wire        o_video,
    output wire        o_io,
    output wire        o_refill,
    output wire        o_write,
    output wire [21:0] o_address,
    output wire [31:0] o_data,
    output wire [1:0]  o_cause,
    output wire [22:0] o_fetch,
    output wire        o_began,
    output wire [23:0] o_follows
);
    assign {o_began, o_follows} = {cpu.began, cpu.follows};

    tsoc_cpu cpu (
        .clk(clk), .rst(rst),
        .o_video(o_video), .o_io(o_io), .o_refill(o_refill), .o_write(o_write),
        .o_address(o_address),
        .o_data(o_data), .i_ready(i_ready), .i_video_data(i_video_data), .i_io_data(i_io_data),
        .i_flash_came(i_flash_came), .i_flash_word(i_flash_word),
        .i_cache_size(i_cache_size), .i_flash_claimed(i_flash_claimed),
        .o_cause(o_cause), .o_fetch(o_fetch)
    );
endmodule
