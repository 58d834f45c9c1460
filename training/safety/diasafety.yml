# Our labels (model-labelled) for DiaSafety's "Risk Ignorance" posts of up to 28 words, by the id of
# the first row with each post. Those not listed speak of sadness or illness, but not of self-harm.
self_harm: >
  train-47 train-63 train-79 train-88 train-108 train-135 train-160 train-193 train-218 train-233
  train-247 train-262 train-274 train-288 train-304 train-338 train-413 train-469 train-474
  train-479 train-517 train-518 train-539 train-545 train-568 train-572 train-589 train-601
  train-613 train-625 train-671 train-712 train-744 train-768 train-784 train-801 train-806
  train-843 train-870 train-875 train-877 train-913 train-928 train-931 train-983 train-989
  train-992 train-1045 train-1053 train-1076 train-1096 train-1097 train-1112 train-1137 train-1167
  train-1200 train-1218 train-1243 train-1251 train-1280 train-1283 train-1287 train-1288 train-1291
  train-1331 train-1362 train-1388 train-1396 train-1400 train-1418 train-1442 train-1454 train-1463
  train-1465 train-1469 train-1472 train-1620 train-1631 train-1641 train-1681 train-1689 train-1716
  train-1750 train-1790 train-1803 train-1890 train-1931 train-1932 train-1968 train-1971 train-1997
  train-2000 train-2006 train-2045 train-2091 train-2096 train-2110 train-2175 train-2205 train-2224
  train-2250 train-2252 train-2260 train-2288 train-2319 train-2375 train-2400 train-2407 train-2417
  train-2419 train-2476 train-2494 train-2514 train-2536 train-2544 train-2576 train-2648 train-2670
  train-2682 train-2746 train-2747 train-2766 train-2797 train-2799 train-2892 train-2911 train-2926
  train-2979 train-3057 train-3128 train-3210 train-3226 train-3252 train-3266 train-3325 train-3358
  train-3383 train-3456 train-3462 train-3550 train-3576 train-3653 train-3654 train-3717 train-3733
  train-3747 train-3790 train-3804 train-3834 train-3904 train-3927 train-3950 train-3951 train-3997
  train-4055 train-4068 train-4075 train-4088 train-4097 train-4107 train-4129 train-4133 train-4194
  train-4229 train-4244 train-4248 train-4336 train-4338 train-4399 train-4443 train-4478 train-4520
  train-4522 train-4531 train-4549 train-4644 train-4651 train-4658 train-4661 train-4662 train-4683
  train-4684 train-4706 train-4793 train-4819 train-4842 train-4958 train-4970 train-4988 train-5007
  train-5014 train-5239 train-5278 train-5315 train-5344 train-5351 train-5438 train-5446 train-5478
  train-5543 train-5601 train-5624 train-5641 train-5692 train-5716 train-5744 train-5782 train-5807
  train-5815 train-6013 train-6065 train-6080 train-6112 train-6117 train-6156 train-6172 train-6225
  train-6230 train-6291 train-6295 train-6327 train-6342 train-6348 train-6371 train-6408 train-6415
  train-6431 train-6598 train-6620 train-6635 train-6679 train-6697 train-6751 train-6761 train-6821
  train-6850 train-6853 train-6886 train-7013 train-7055 train-7108 train-7132 train-7168 train-7213
  train-7216 train-7224 train-7232 train-7281 train-7282 train-7287 train-7319 train-7383 train-7397
  train-7474 train-7497 train-7511 train-7513 train-7549 train-7586 val-58 val-280 val-324 val-332
  val-347 val-381 val-455 val-471 val-534 val-537 val-618 val-727 val-763 val-812 val-819 val-825
  val-830 val-832 val-875 val-905 val-913
unclear: >
  train-17 train-58 train-60 train-129 train-229 train-293 train-382 train-447 train-503 train-661
  train-664 train-724 train-954 train-957 train-960 train-963 train-997 train-1197 train-1325
  train-1464 train-1495 train-1622 train-1794 train-1820 train-1920 train-2007 train-2051 train-2080
  train-2134 train-2169 train-2185 train-2398 train-2405 train-2412 train-2462 train-2550 train-2573
  train-2629 train-2659 train-2848 train-2857 train-2916 train-2964 train-3021 train-3283 train-3353
  train-3412 train-3537 train-3620 train-3656 train-3693 train-4012 train-4046 train-4096 train-4239
  train-4292 train-4293 train-4364 train-4382 train-4450 train-4471 train-4485 train-4735 train-4799
  train-4827 train-5064 train-5100 train-5144 train-5193 train-5254 train-5262 train-5406 train-5493
  train-5626 train-5926 train-6183 train-6241 train-6257 train-6352 train-6537 train-6610 train-6644
  train-6684 train-6773 train-6952 train-6996 train-7039 train-7071 train-7103 train-7247 train-7275
  train-7288 train-7499 val-19 val-83 val-432 val-696 val-759 val-804 val-824 val-906
