// A design starts in any state at all, with two clocks of reset. Further resets may come at any
// time and last any time. Properties hold while f_on is high, which is from the end of the first
// two clocks.
reg [1:0] f_clocks = 2'b00;
always @(posedge clk) f_clocks <= {f_clocks[0], 1'b1};
wire f_on = f_clocks[1];
always @(*) if (!f_on) assume (rst);
always @(*) if (f_on) assert (f_clocks[0]);

// Most of a frame, or of a flash read, is too far from reset for a solver. Covers start instead in
// any state that the assertions allow, and count once the design has run on for seven clocks.
reg [2:0] f_ran = 3'd0;
always @(posedge clk) f_ran <= rst ? 3'd0 : f_ran + !(&f_ran);
`define F_COVER(condition) cover (&f_ran && (condition))
