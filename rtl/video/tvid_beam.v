`default_nettype none
// Counts the 800 *dots* of a line, one for each clock, and the 525 lines of a frame. Everything in
// the core is timed by these two numbers alone; tvid_timetable says what happens on which dot.
// Both are signed, so that the time before the work begins is simply negative.
//
//   o_dot    -96           0                                        703
//             |   hsync    |                                         |
//
//   o_line   -45                 -2         0                       479
//             |      vblank      | sprites  | shown                  |
//
// Lines -2 and -1 show nothing, but the sprites of lines 0 and 1 are already being prepared.
module tvid_beam (
    input  wire              clk,
    input  wire              rst,            // puts the beam at the start of vblank
    output reg signed [10:0] o_dot,
    output reg signed [9:0]  o_line,
    output reg               o_vblank,
    output reg               o_line_start,   // the first dot of each line
    output reg               o_line_end,     // the last
    output reg               o_frame_start,  // the second dot after vblank, when its writes are in
    output reg               o_top_line,     // throughout line 0
    output reg               o_vsync         // active high
);
    `include "tvid_screen.vh"

    localparam signed [10:0] FIRST_DOT = -HSYNC_DOTS;
    localparam signed [10:0] LAST_DOT  = BACK_PORCH_DOTS + WIDTH + FRONT_PORCH_DOTS - 11'sd1;
    localparam signed [9:0] VSYNC_LINE      = -(VSYNC_LINES + BACK_PORCH_LINES);
    localparam signed [9:0] FIRST_LINE      = VSYNC_LINE - FRONT_PORCH_LINES;
    localparam signed [9:0] LAST_BLANK_LINE = -SPRITE_LEAD_LINES - 10'sd1;
    localparam signed [9:0] LAST_LINE       = HEIGHT - 10'sd1;

    always @(posedge clk) begin
        o_dot         <= o_dot + 11'sd1;
        o_line_end    <= o_dot == LAST_DOT - 11'sd1;
        o_line_start  <= o_line_end;
        o_frame_start <= 1'b0;
        if (o_line_start) o_frame_start <= o_line == LAST_BLANK_LINE + 10'sd1;
        if (o_line_end) begin
            o_dot  <= FIRST_DOT;
            o_line <= o_line + 10'sd1;
            if (o_line == LAST_LINE) begin
                o_line   <= FIRST_LINE;
                o_vblank <= 1'b1;
            end
            if (o_line == LAST_BLANK_LINE) o_vblank <= 1'b0;
            o_top_line <= o_line == -10'sd1;
            o_vsync    <= o_line == VSYNC_LINE - 10'sd1 || o_line == VSYNC_LINE;  // the next two
        end
        if (rst) begin
            o_dot        <= FIRST_DOT;
            o_line       <= FIRST_LINE;
            o_vblank     <= 1'b1;
            o_line_start <= 1'b1;
            {o_line_end, o_frame_start, o_top_line, o_vsync} <= 4'b0000;
        end
    end
endmodule
