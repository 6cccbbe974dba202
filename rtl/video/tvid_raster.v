`default_nettype none
`include "tvid_registers.vh"
// Runs the raster list: one write for each raster slot, until an entry says to wait.
// Stages: s0 the entry is read, s1 its low half gives the target and the wait, s2 the write. The
// value to write is the entry's high half, which tvid_bus takes straight from VRAM.
module tvid_raster (
    input  wire        clk,
    input  wire        rst,
    input  wire        i_raster_slot,
    input  wire        i_line_end,
    input  wire        i_frame_start,  // samples i_run and i_first_address
    input  wire        i_run,          // the RASTER register
    input  wire [13:0] i_first_address,

    output reg  [13:0] o_address,      // of the next entry
    input  wire [15:0] i_low,          // VRAM's output

    output reg         o_write,
    output reg  [9:0]  o_target
);
    localparam [5:0] END_OF_LIST = 6'd63;  // a wait that never counts down

    reg [5:0] lines_to_wait;
    reg       s1_valid;

    always @(posedge clk) begin
        s1_valid <= 1'b0;
        if (lines_to_wait == 6'd0) s1_valid <= i_raster_slot && !rst;
        o_write <= s1_valid && !rst;
        if (s1_valid) begin
            o_address     <= o_address + 14'd1;
            o_target      <= i_low[`VID_RASTER_ENTRY_TARGET];
            lines_to_wait <= i_low[`VID_RASTER_ENTRY_WAIT];
        end else if (i_frame_start) begin
            o_address     <= i_first_address;
            lines_to_wait <= i_run ? 6'd0 : END_OF_LIST;
        end else if (i_line_end) begin
            if (lines_to_wait != 6'd0 && lines_to_wait != END_OF_LIST)
                lines_to_wait <= lines_to_wait - 6'd1;
        end
    end
endmodule
