`default_nettype none
// tsoc_sound, with its requests to the flash packed so that one comparison finds a change.
module sim_sound (
    input  wire        clk,
    input  wire        rst,
    input  wire [1:0]  i_beam,    // from sim_beam
    input  wire        i_write,
    input  wire [7:0]  i_address,
    input  wire [23:0] i_data,
    output wire        o_ack,
    input  wire        i_flash_claimed,
    output wire [3:0]  o_voices,  // fed, urgent, burst, read
    output wire [22:0] o_read_address,
    input  wire        i_read_done,
    input  wire [15:0] i_read_data,
    output wire [15:0] o_left,
    output wire [15:0] o_right,
    output wire        o_underrun
);
    wire fed, urgent, burst, read;
    assign o_voices = {fed, urgent, burst, read};

    tsoc_sound sound (
        .clk(clk), .rst(rst), .i_line_start(i_beam[1]), .i_top_line(i_beam[0]),
        .i_write(i_write), .i_address(i_address), .i_data(i_data), .o_ack(o_ack),
        .i_flash_claimed(i_flash_claimed), .o_fed(fed), .o_urgent(urgent), .o_burst(burst),
        .o_read(read), .o_read_address(o_read_address), .i_read_done(i_read_done),
        .i_read_data(i_read_data), .o_left(o_left), .o_right(o_right), .o_underrun(o_underrun)
    );
endmodule
