dist_man_MANS = man/tlife.1
