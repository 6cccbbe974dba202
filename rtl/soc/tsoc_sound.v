`default_nettype none
// The mixer's place on the bus. Without SOUND, writes to it are answered and do nothing.
module tsoc_sound #(
    parameter SOUND = 1
) (
    input  wire        clk,
    input  wire        rst,
    input  wire        i_line_start,
    input  wire        i_top_line,

    input  wire        i_write,          // held until o_ack
    input  wire [9:2]  i_address,        // in the system's block, where the mixer begins at 0x100
    input  wire [23:0] i_data,
    output wire        o_ack,

    input  wire        i_flash_claimed,  // tsoc_flash explains these eight
    output wire        o_fed,
    output wire        o_urgent,
    output wire        o_burst,
    output wire        o_read,
    output wire [23:1] o_read_address,
    input  wire        i_read_done,
    input  wire [15:0] i_read_data,

    output wire [15:0] o_left,
    output wire [15:0] o_right,
    output wire        o_underrun
);
    generate
        if (SOUND != 0) begin : with_sound
            taud audio (
                .clk(clk), .rst(rst), .i_line_start(i_line_start), .i_top_line(i_top_line),
                .i_write(i_write), .i_address({i_address[9:8] - 2'd1, i_address[7:2]}),
                .i_data(i_data), .o_ack(o_ack),
                .i_flash_claimed(i_flash_claimed), .o_fed(o_fed), .o_urgent(o_urgent),
                .o_burst(o_burst), .o_read(o_read), .o_read_address(o_read_address),
                .i_read_done(i_read_done), .i_read_data(i_read_data),
                .o_left(o_left), .o_right(o_right), .o_underrun(o_underrun)
            );
        end else begin : without_sound
            reg ack;
            always @(posedge clk) ack <= i_write && !ack && !rst;
            assign {o_ack, o_fed} = {ack, 1'b1};
            assign {o_urgent, o_burst, o_read, o_read_address, o_left, o_right, o_underrun} = 0;
            wire unused = &{i_line_start, i_top_line, i_address, i_data, i_flash_claimed,
                            i_read_done, i_read_data};
        end
    endgenerate
endmodule
